"""A grade is uploaded only if its owner, its score, its lateness and its cell are all known."""
import json

from support import BEHIND, CLOCKWISE, RASTERLAB, RIGHT, Case, rows_of

POLICY = "deadline: 2026-03-01 23:59 +08:00\nlate: {percent_per_day: 10, max_days: 3}\nbonus: false\n"
ON_TIME = "Sunday, 1 March 2026, 8:00 PM"
DAY_TWO = "Tuesday, 3 March 2026, 10:00 AM"
SUBMITTED = "Submitted for grading"
LATE = SUBMITTED + " - 1 day 10 hours late"
ENGLISH = ("Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),"
           "Last modified (grade),Feedback comments")
CHINESE = "标识符,全名,状态,成绩,最高分,允许更改成绩,上次修改（作业）,上次修改（评分）,反馈意见"
FRENCH = ("Identifiant,Nom complet,Statut,Note,Note maximale,La note peut être modifiée,"
          "Dernière modification (travail remis),Dernière modification (note),Feedback par commentaires")
NAMES = ("Al", "Bo", "Cy", "Di", "Ed", "Fa")


def canvas(maximum=30, cells=("", "")):
    return 'Student,ID,Section,Homework 1 (7)\nPoints Possible,,,{}\n"Doe, Jane",31,A,{}\n"Roe, Bo",32,A,{}\n'.format(maximum, *cells)


def row(status, time="-", grade="", can_change="Yes", graded="-", due=None):
    return f'"{status}",{grade},30.00,{can_change},"{time}","{graded}",' + (f',"{due}"' if due else "")


def moodle_work(*answers):
    return {f"{NAMES[i]}_{i + 1}_assignsubmission_file/main.cpp": answer for i, answer in enumerate(answers)}


class Readiness(Case):
    def upload(self, download, roster=None, *flags, rubric=None):
        self.rows = self.grade(download, *(self.flag("roster", roster) if roster else ()),
                               *(self.flag("rubric", rubric) if rubric else ()), *flags)
        return self.uploaded()

    def on_moodle(self, answers, rows, *flags, header=ENGLISH, rubric=POLICY):
        sheet = header + "\n" + "".join(f"Participant {i + 1},{NAMES[i]},{cells}\n" for i, cells in enumerate(rows))
        return self.upload(moodle_work(*answers), sheet, *flags, rubric=rubric)

    def assert_waits(self, student, words):
        self.assertIn(words, self.rows[student]["attention"])

    def mark(self, text):
        self.write({"marks.csv": text}, "out")


class Absence(Readiness):
    def test_zeros_wait_for_the_flag_which_holds_for_those_who_were_absent_then(self):
        download = {"doejane_31_900_a.cpp": RIGHT}
        self.assertEqual(self.upload(download, canvas()), {"31": "35"})
        self.assertRegex(self.log, r"1 ready, 1 waiting\n.* 0: 1\. .*--zero-absent")
        self.assertEqual(self.upload(download, None, "--zero-absent"), {"31": "35", "32": "0"})
        self.assertEqual(self.upload(download, canvas() + '"New, Cy",33,A,\n'), {"31": "35", "32": "0"})

    def test_even_with_the_flag_the_worksheet_must_agree(self):
        rows = [row(SUBMITTED, ON_TIME), row(SUBMITTED, ON_TIME), row("Draft (not submitted)", ON_TIME),
                row("No submission - Extension granted until: " + DAY_TWO), row("Pas de travail remis"),
                row("No submission - Assignment is overdue by: 2 days")]
        self.assertEqual(self.on_moodle([RIGHT], rows, "--zero-absent"), {"Al": "30", "Fa": "0"})
        for student, words in (("Bo", SUBMITTED), ("Cy", "Draft"), ("Di", "until 2026-03-03 10:00"), ("Ed", "cannot be read")):
            self.assert_waits(student, words)

    def test_a_zero_that_moodle_has_stays_ready_and_points_for_nothing_wait(self):
        due = "Sunday, 1 March 2026, 11:59 PM"
        overdue = row("No submission - Assignment is overdue by: 2 days", due=due)
        rows = [row(SUBMITTED, ON_TIME, due=due), overdue, overdue]
        self.mark("student,adjust\nCy,5\n")
        self.assertEqual(self.on_moodle([RIGHT], rows, "--zero-absent", header=ENGLISH + ",Due date"), {"Al": "30", "Bo": "0"})
        self.assert_waits("Cy", "marks.csv gives them points")
        rows[1] = row("No submission - Graded", grade="0.00", graded=DAY_TWO, due=due)
        self.assertEqual(self.on_moodle([RIGHT], rows, header=ENGLISH + ",Due date"), {"Al": "30", "Bo": "0"})

    def test_a_draft_is_graded_and_waits(self):
        self.assertEqual(self.on_moodle([RIGHT], [row("Draft (not submitted)", ON_TIME)], rubric=None), {})
        self.assert_scores(self.rows, {"Al": 35})
        self.assert_waits("Al", "To count the draft")

    def test_on_blackboard_an_attempt_of_text_alone_is_neither_absent_nor_sure(self):
        def receipt(text):
            return f"Assignment: HW1\n\nSubmission Field:\n{text}\n\nComments:\nThere are no student comments for this assignment.\n"

        name = "HW1_{}_attempt_2026-03-01-20-0{}-00{}".format
        download = {name("al", 0, ".txt"): receipt(""), name("al", 0, "_a.cpp"): RIGHT, name("bo", 0, ".txt"): receipt("It is on my page."),
                    name("cy", 0, "_a.cpp"): CLOCKWISE, name("cy", 5, ".txt"): receipt("Use the other one."),
                    name("di", 0, ".txt"): receipt("Soon."), name("di", 5, "_a.cpp"): BEHIND}
        roster = "Username,HW1 [Total Pts: 30 Score] |55\n" + "".join(f"{who},Needs Grading\n" for who in ("al", "bo", "cy", "di", "ed")) + "fa,\n"
        self.assertEqual(self.upload(download, roster, "--zero-absent"), {"al": "35", "di": "20", "fa": "0"})
        self.assert_waits("bo", '"It is on my page."')
        self.assert_waits("cy", '("Use the other one."), and no files. What was graded is the attempt of 2026-03-01 20:00')
        self.assert_waits("ed", "Needs Grading")
        self.mark("student,file\ncy,a.cpp\n")
        self.assertEqual(self.upload(download)["cy"], "25")


class Lateness(Readiness):
    def test_moodle_gives_each_student_their_own_deadline(self):
        rows = [row(LATE, DAY_TWO, due="Sunday, 1 March 2026, 11:59 PM"), row(SUBMITTED, DAY_TWO, due="Thursday, 5 March 2026, 11:59 PM"),
                row(SUBMITTED + " - Extension granted until: Tuesday, 3 March 2026, 9:00 AM - 1 hour late", DAY_TWO, due=ON_TIME)]
        self.assertEqual(self.on_moodle([RIGHT] * 3, rows, header=ENGLISH + ",Due date"), {"Al": "24", "Bo": "30", "Cy": "27"})

    def test_a_status_and_a_date_that_disagree_wait_for_a_person(self):
        rows = [row(LATE, ON_TIME), row(SUBMITTED, DAY_TWO), row(LATE, DAY_TWO)]
        self.assertEqual(self.on_moodle([RIGHT] * 3, rows), {"Cy": "24"})
        self.mark("student,submitted,extension\nAl,On time,\nBo,,2026-03-02\n")
        self.assertEqual(self.on_moodle([RIGHT] * 3, rows), {"Al": "30", "Bo": "27", "Cy": "24"})

    def test_chinese_is_read_and_another_language_matters_only_to_a_late_policy(self):
        rows = [row("已提交请评分", "2026年03月3日 星期二 10:00", can_change="是的"), row("已提交请评分", "2026年03月1日 星期日 20:00", can_change="否")]
        self.assertEqual(self.on_moodle([RIGHT] * 2, rows, header=CHINESE), {"Al": "24"})
        self.assert_waits("Bo", "Unlock it")
        rows = [row("Remis pour évaluation - en retard de 1 jour 10 heures", "mardi 3 mars 2026, 10:00", can_change="Oui")]
        self.assertEqual(self.on_moodle([RIGHT], rows, header=FRENCH), {})
        self.assert_waits("Al", "in English, Chinese or German")
        self.assertEqual(self.on_moodle([RIGHT], rows, header=FRENCH, rubric="bonus: false"), {"Al": "30"})

    def test_a_worksheet_and_a_download_of_different_ages_wait_until_both_are_new(self):
        old = [row(SUBMITTED, ON_TIME), row("No submission"), row(SUBMITTED, ON_TIME)]
        new = [row(LATE, DAY_TWO), row(LATE, DAY_TWO), old[2]]
        self.assertEqual(self.on_moodle([BEHIND, RIGHT, RIGHT], old), {"Al": "15", "Cy": "30"})
        self.assertEqual(self.on_moodle([BEHIND, RIGHT, RIGHT], new), {"Bo": "24", "Cy": "30"})
        for _ in range(2):
            self.assertEqual(self.on_moodle([RIGHT] * 3, old), {"Cy": "30"})
            self.assert_waits("Al", "may not be that of these files")
        self.assertEqual(self.on_moodle([RIGHT] * 3, new), {"Al": "24", "Bo": "24", "Cy": "30"})

    def test_a_late_retry_that_is_worth_less_waits_and_its_row_is_left_out(self):
        self.assertEqual(self.upload({"doejane_31_900_a.cpp": RIGHT, "roebo_32_901_a.cpp": BEHIND}, canvas(), rubric=POLICY), {"31": "30", "32": "15"})
        download = {"doejane_LATE_31_950_a.cpp": RIGHT + "\n", "roebo_LATE_32_951_a.cpp": RIGHT}
        self.assertEqual(self.upload(download), {})
        self.mark("student,submitted\n31,2026-03-02 10:00\n32,2026-03-02 10:00\n")
        for _ in range(2):
            self.assertEqual(self.upload(download), {"32": "27"})
            self.assert_waits("Doe, Jane", "comes to 30 in all")

    def test_a_late_retry_is_weighed_with_its_marks_by_hand_and_by_the_present_rubric(self):
        rubric = POLICY + "by_hand: {essay: 30}\n"
        self.upload({"doejane_31_900_a.cpp": CLOCKWISE, "roebo_32_901_a.cpp": BEHIND}, canvas(60), rubric=rubric)
        download = {"doejane_LATE_31_950_a.cpp": RIGHT, "roebo_LATE_32_951_a.cpp": RIGHT}
        self.mark("student,essay,adjust,submitted\n31,30,1,2026-03-03 10:00\n32,30,,2026-03-03 10:00\n")
        self.assertEqual(self.upload(download), {"32": "48"})
        self.assert_waits("Doe, Jane", "comes to 51 in all")
        self.assertEqual(self.upload(download, rubric=rubric + "waive: [projection.planes_behind_camera, projection.upside_down]"), {})
        self.assert_waits("Roe, Bo", "comes to 60 in all")
        self.assertEqual(self.upload(download, rubric=rubric.replace("bonus: false", "")), {})
        self.assert_waits("Roe, Bo", "may be worth more")

    def test_an_earlier_attempt_keeps_its_own_marks_by_hand(self):
        self.mark("student,essay\n31,2\n")
        self.upload({"doejane_31_900_a.cpp": CLOCKWISE}, canvas(50), rubric="by_hand: {essay: 20}\nlate_penalty_percent: 20\nbonus: false")
        self.mark("student,essay\n31,20\n")
        self.assertEqual(self.upload({"doejane_LATE_31_950_a.cpp": CLOCKWISE + "\n"}), {"31": "32"})

    def test_a_worse_late_retry_waits_under_the_platforms_own_policy_too(self):
        self.upload({"doejane_31_900_a.cpp": RIGHT, "roebo_32_901_a.cpp": RIGHT}, canvas())
        self.assertEqual(self.upload({"doejane_LATE_31_950_a.cpp": BEHIND, "roebo_32_951_a.cpp": BEHIND}), {"32": "20"})
        self.assert_waits("Doe, Jane", "comes to 35 in all")

    def test_an_extension_never_makes_work_later_than_moodle_says(self):
        self.mark("student,extension\nAl,2026-03-01 23:59\n")
        self.assertEqual(self.on_moodle([RIGHT], [row(SUBMITTED + " - 22 hours 1 min late", "Tuesday, 3 March 2026, 6:00 AM")]), {"Al": "27"})

    def test_a_download_with_no_times_is_not_taken_for_on_time(self):
        self.assertEqual(self.upload({"al.cpp": RIGHT}, "Name,Grade\nal,\n", rubric=POLICY), {"al": ""})
        self.assert_waits("al", '"on time"')

    def test_a_sheet_that_a_spreadsheet_respelled_says_what_it_did(self):
        download = {"doejane_LATE_31_900_a.cpp": BEHIND, "roebo_LATE_32_901_a.cpp": RIGHT}
        self.mark("student,submitted,extension,checked\n31,2026-03-02 10:00:30,,2026-03-03\n32,2026-03-04 10:00,2026-03-05,\n")
        self.assertEqual(self.upload(download, canvas(), rubric=POLICY), {"31": "13.5", "32": "30"})
        download["doejane_LATE_31_900_a.cpp"] = RIGHT
        self.mark("student,submitted,extension,checked\n31,3/2/2026 10:00,,3-Mar\n32,3/4/2026 10:00,3/5/2026,\n")
        for _ in range(2):
            self.assertEqual(self.upload(download), {"32": "30"})
            self.assert_waits("Doe, Jane", "earlier submission")
        self.mark("student,extension\n32,3/6/2026\n")
        said = self.run_program(RASTERLAB, "grade", self.write(download), "--out", "out", status=2).stderr
        self.assertIn("2026-03-06 or as 2026-06-03", said)

    def test_gradescopes_metadata_reaches_the_hosted_score(self):
        metadata = {"created_at": "2026-03-07T10:00:00.000000+08:00", "previous_submissions": [{"score": 28}]}
        answer = self.write({"main.cpp": RIGHT})
        for own, score in (("2026-03-01", 28), ("2026-03-07", 30)):
            metadata["users"] = [{"assignment": {"due_date": own + "T23:59:00+08:00"}}]
            done = self.run_program(RASTERLAB, "hosted", "gradescope", answer, *self.flag("rubric", POLICY), *self.flag("metadata", json.dumps(metadata)))
            self.assertEqual(json.loads(done.stdout)["score"], score)


class Cells(Readiness):
    def test_a_score_above_what_can_be_earned_waits(self):
        self.write({"marks.csv": "student,adjust\n31,25\n", "overrides.csv": "student,points,reason\n32,85,Per cent\n"}, "out")
        self.assertEqual(self.upload({"doejane_31_900_a.cpp": BEHIND, "roebo_32_901_a.cpp": BEHIND}, canvas()), {})

    def test_every_maximum_is_scaled_to_or_spoken_of(self):
        for maximum, cell, words in ((60, "50", "are scaled"), (35, "25", "are not scaled"), ("", None, "out of"), (0, None, "out of")):
            self.assertEqual(self.upload({"doejane_31_900_a.cpp": CLOCKWISE}, canvas(maximum)).get("31"), cell)
            self.assertIn(words, self.log)
        self.assertEqual(self.upload({"al.cpp": CLOCKWISE}, "Name,Assignment 1 (60 pts)\nal,\n"), {"al": "50"})

    def test_a_grade_given_by_hand_to_the_absent_is_left(self):
        self.assertEqual(self.upload({"doejane_31_900_a.cpp": RIGHT}, canvas(cells=("", 12)), "--zero-absent", "--replace-grades"), {"31": "35"})
        self.assertIn("1 ready, 0 waiting, 1 left", self.log)

    def test_one_grade_of_somebody_elses_is_kept_and_another_replaced(self):
        download = {"doejane_31_900_a.cpp": BEHIND, "roebo_32_901_a.cpp": BEHIND}
        self.assertEqual(self.upload(download, canvas(60, ("A-", "55.00"))), {})
        self.assert_waits("Roe, Bo", '"replace 55.00"')
        self.mark("student,gradebook\n31,Keep\n32,Replace 55\n")
        self.assertEqual(self.upload(download), {"32": "40"})
        self.assertIn("1 ready, 0 waiting, 1 left", self.log)
        self.assertIn("from 55.00 to 40", self.log)
        self.assertEqual(self.upload(download | {"doejane_31_900_a.cpp": RIGHT}, canvas(60, ("A", "55.00"))), {})
        self.assert_waits("Roe, Bo", "for an earlier export")
        self.assert_waits("Doe, Jane", "earlier submission")

    def test_a_cell_that_was_cleared_is_filled_once_a_person_says_so(self):
        download = {"doejane_31_900_a.cpp": RIGHT}
        self.assertEqual(self.upload(download, canvas(cells=("EX", ""))), {})
        self.assertEqual(self.upload(download, canvas()), {})
        self.assert_waits("Doe, Jane", '"replace EX"')
        self.mark("student,gradebook\n31,覆盖EX\n")
        for _ in range(2):
            self.assertEqual(self.upload(download), {"31": "35"})
        self.assertEqual(self.upload(download, canvas(cells=("EX", ""))), {}, "she has been excused again")
        self.assert_waits("Doe, Jane", "for an earlier export")
        self.mark("student,gradebook,checked\n31,replace ex,2026-03-09\n")
        for _ in range(2):
            self.assertEqual(self.upload(download), {"31": "35"})

    def test_a_grade_that_the_export_shows_is_not_sent_again_and_one_that_it_lacks_is_named(self):
        download = {"doejane_31_900_a.cpp": RIGHT, "roebo_32_901_a.cpp": RIGHT}
        self.upload(download, canvas())
        self.assertEqual(self.upload(download, canvas(cells=("35.00", ""))), {"32": "35"})
        self.assertRegex(self.log, r"2 ready(.|\n)*last grade for: Roe, Bo\.")
        self.assertEqual(self.upload(download | {"doejane_31_900_a.cpp": BEHIND})["31"], "20")
        self.assertEqual(self.upload(download)["31"], "35", "the platform may have the 20 by now")

    def test_a_grade_that_was_there_before_ours_is_not_taken_for_a_change_to_ours(self):
        download = {"doejane_31_900_a.cpp": RIGHT}
        self.assertEqual(self.upload(download, canvas(cells=(0, "")), "--replace-grades"), {"31": "35"})
        self.assertEqual(self.upload(download), {})
        self.assertIn("0 ready, 2 waiting", self.log)

    def test_our_grade_as_the_platform_changed_it_is_left_until_there_is_a_new_one(self):
        self.assertEqual(self.upload({"doejane_LATE_31_900_a.cpp": BEHIND}, canvas()), {"31": "20"})
        self.assertEqual(self.upload({"doejane_LATE_31_900_a.cpp": BEHIND}, canvas(cells=(17, ""))), {})
        self.assertIn("1 left", self.log)
        self.assertEqual(self.upload({"doejane_LATE_31_950_a.cpp": RIGHT}), {})
        self.assert_waits("Doe, Jane", '"replace 17"')

    def test_an_override_waits_once_the_rubric_has_another_total(self):
        download = {"doejane_31_900_a.cpp": BEHIND}
        self.write({"overrides.csv": "student,points,reason\n31,24,Agreed\n"}, "out")
        self.assertEqual(self.upload(download, canvas(100)), {"31": "80"})
        for _ in range(2):
            self.assertEqual(self.upload(download, rubric="points: {model: 15}"), {})
            self.assert_waits("Doe, Jane", "given out of 30")
        self.write({"overrides.csv": "student,points,reason\n31,32,Agreed\n"}, "out")
        self.assertEqual(self.upload(download), {"31": "80"})

    def test_a_regrade_that_moodle_will_skip_is_told_with_its_remedy(self):
        def advice(answer, cells, **options):
            self.assertTrue(self.on_moodle([answer], [cells], rubric="bonus: false", **options))
            return [words for words in ("download the worksheet again", "Allow updating records") if words in self.log]

        self.assertEqual(advice(BEHIND, row(SUBMITTED, ON_TIME)), [])
        self.assertEqual(advice(CLOCKWISE, row(SUBMITTED, ON_TIME)), ["download the worksheet again"])
        self.assertEqual(advice(BEHIND, row(SUBMITTED, ON_TIME, "20.00", graded=DAY_TWO)), [])
        self.assertEqual(advice(RIGHT, row("已经提交", grade="15.00", graded="2026年03月3日 星期二 10:00"), header=CHINESE), ["Allow updating records"])
        self.assertEqual(rows_of(self.folder / "out/moodle.csv")[0]["成绩"], "30")
