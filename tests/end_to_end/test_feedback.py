"""feedback.zip has a file only where it is certain who receives it, and under what name."""
import io
import tarfile
import zipfile

from support import BEHIND, CLOCKWISE, RIGHT, Case, zipped

NAMES = ("Al", "Bo", "Cy", "Di", "Ed")
CANVAS = "Student,ID,Section,HW1 (7)\nPoints Possible,,,30\n" + "".join(f"{name},{i},A,\n" for i, name in enumerate(NAMES, 1))
MOODLE = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)\n"
PRIVATE = "student,adjust,comment\nAl,-7,Misconduct case\n"


def as_tar_gz(text):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        entry = tarfile.TarInfo("main.cpp")
        entry.size = len(text.encode())
        archive.addfile(entry, io.BytesIO(text.encode()))
    return buffer.getvalue()


class Feedback(Case):
    def test_on_canvas_it_is_of_the_kind_whose_name_it_will_get(self):
        download = {"al_1_11_hw.zip": zipped({"main.cpp": BEHIND}), "bo_2_12_hw.tar-1.gz": as_tar_gz(BEHIND),
                    "cy_3_13_notes.pdf": "%PDF", "cy_3_14_main.cpp": BEHIND, "di_4_15_hw.rar": zipped({"main.cpp": BEHIND})}
        self.write({"marks.csv": "student,comment\nCy,Well argued\n"}, "out")
        rows = self.grade(download, *self.flag("roster", CANVAS), "--zero-absent")
        files = self.feedback()
        self.assertEqual(sorted(files), ["al_1_11_feedback.zip", "bo_2_12_feedback.tar.gz", "cy_3_14_feedback.txt"])
        self.assertIn(b"<h1>Al</h1>", zipfile.ZipFile(io.BytesIO(files["al_1_11_feedback.zip"])).read("feedback.html"))
        with tarfile.open(fileobj=io.BytesIO(files["bo_2_12_feedback.tar.gz"]), mode="r:gz") as archive:
            self.assertIn(b"<h1>Bo</h1>", archive.extractfile("feedback.html").read())
        self.assertRegex(files["cy_3_14_feedback.txt"].decode(), "(?s)^[^<]*Well argued.*planes_positive")
        self.assertIn("Send it yourself", rows["Di"]["attention"])

    def test_a_canvas_group_gets_nothing_of_one_members(self):
        download = {"teamal_1_11_main.cpp": CLOCKWISE}
        self.write({"marks.csv": PRIVATE}, "out")
        self.grade(download, *self.flag("roster", CANVAS))
        unnamed = self.feedback()
        self.write({"marks.csv": PRIVATE + "Team Al,,Good teamwork\n"}, "out")
        rows = self.grade(download, *self.flag("groups", "name,group_name\nAl,Team Al\nBo,Team Al\n"))
        self.assertEqual(self.uploaded(), {"1": "18", "2": "25"})
        for files in (unnamed, self.feedback()):
            self.assertEqual(list(files), ["teamal_1_11_feedback.txt"])
            self.assertNotRegex(files["teamal_1_11_feedback.txt"].decode(), r"Misconduct|\(-7\)|18 /")
        self.assertEqual(["own comment is left out" in row["attention"] for row in rows.values()][:2], [True, False])
        self.assertIn(b"Good teamwork", self.feedback()["teamal_1_11_feedback.txt"])

    def test_a_group_gets_none_while_a_member_waits(self):
        self.write({"marks.csv": "student,adjust\nBo,99\n"}, "out")
        rows = self.grade({"larks_1_11_main.cpp": RIGHT}, *self.flag("roster", CANVAS), *self.flag("groups", "name,group\nAl,Larks\nBo,Larks\n"))
        self.assertEqual((self.feedback(), self.uploaded()), ({}, {"1": "35"}))
        self.assertIn("all its members are ready", rows["Al"]["attention"])

    def test_no_moodle_number_can_reach_another_team(self):
        teams = ("Reds", "Reds", "Blues", "Blues", "Greens")
        roster = MOODLE + "".join(f"Participant {i},{name},{'No submission' if name == 'Ed' else 'Submitted for grading'},{team},,30,-\n"
                                  for i, (name, team) in enumerate(zip(NAMES, teams), 1))
        self.write({"marks.csv": PRIVATE}, "out")
        rows = self.grade({"Reds_41_assignsubmission_file/a.cpp": RIGHT, "Blues_2_assignsubmission_file/a.cpp": BEHIND},
                          *self.flag("roster", roster), "--zero-absent")
        self.assertEqual(len(self.uploaded()), 5)
        (name, page), = self.feedback().items()
        self.assertEqual((name, b"Misconduct" in page), ("Reds_41_assignsubmission_file_feedback.html", False))
        self.assertIn("not certain whom", rows["Cy"]["attention"])

    def test_without_teams_each_moodle_participant_gets_their_own(self):
        roster = MOODLE + "Participant 1,Al,Submitted for grading,,,30,-\nParticipant 2,Bo,No submission,,,30,-\n"
        self.write({"marks.csv": PRIVATE}, "out")
        self.grade({"Al_1_assignsubmission_file/a.cpp": RIGHT}, *self.flag("roster", roster), "--zero-absent")
        self.assertEqual({name: b"Misconduct" in page for name, page in self.feedback().items()},
                         {"Al_1_assignsubmission_file_feedback.html": True, "Bo_2_assignsubmission_file_feedback.html": False})
