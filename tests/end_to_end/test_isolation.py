"""One submission harms only itself, and the confinement is never the student's mistake."""
import json
import os
import signal
import subprocess

from fills import SECOND, FillCase, course, handout
from support import BEHIND, CLOCKWISE, RASTERLAB, RIGHT, Case, changed, doubts, ids, job_of, rows_of, starting_with

NAPPING = starting_with("get_model_matrix", "usleep(100000);", "unistd.h")


class GradersOwnFaults(Case):
    def result_of(self, student):
        return json.loads((self.folder / "out/students" / student / "result.json").read_text())

    def start_class(self, download):
        return self.start(RASTERLAB, "grade", download, "--out", "out", "-j", "1", stdout=subprocess.DEVNULL)

    def test_a_crash_or_an_overrun_is_one_students_grader_error(self):
        download = self.write({"ann/main.cpp": NAPPING, "bo/main.cpp": RIGHT})
        for fault, words in ((signal.SIGSEGV, "Segmentation fault"), (signal.SIGSTOP, "limit of 10 s")):
            run = self.start_class(download)
            worker, _ = self.wait_until(lambda: job_of(run, "entry"), "ann's first call")
            os.kill(worker, fault)
            self.assertEqual(run.wait(), 3)
            self.assertEqual([(row["status"], row["score"]) for row in rows_of(self.folder / "out/grades.csv")],
                             [("grader_error", ""), ("graded", "35")])
            self.assertIn(words, self.result_of("ann")["log"])
        self.assert_scores(self.grade(download), {"ann": 35, "bo": 35})

    def test_a_patched_copy_is_graded_although_the_original_crashes_the_grader(self):
        self.write({"marks.csv": "student,file\nann,fixed.cpp\n", "fixed.cpp": CLOCKWISE}, "out")
        run = self.start_class(self.write({"ann/main.cpp": NAPPING}))
        os.kill(self.wait_until(lambda: job_of(run, "entry"), "the first call")[0], signal.SIGSEGV)
        self.assertEqual((run.wait(), self.result_of("ann")["score"]), (0, 25))

    def test_a_single_check_reports_the_crash_too(self):
        run = self.start(RASTERLAB, "check", self.write({"a.cpp": NAPPING}), "--json", "-", stdout=subprocess.PIPE)
        os.kill(self.wait_until(lambda: job_of(run, "entry"), "the first call")[0], signal.SIGSEGV)
        self.assertEqual((json.loads(run.stdout.read())["status"], run.wait()), ("grader_error", 3))

    def test_a_search_for_causes_that_was_killed_is_tried_again(self):
        slow_and_wrong = "#include <unistd.h>\n" + changed(BEHIND, ("const float n =", "usleep(100000); const float n ="))
        download = self.write({"ann/main.cpp": slow_and_wrong})
        run = self.start(RASTERLAB, "grade", download, "--out", "out", stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        # The search ends by compiling its repair, and that is the first compile after a call.
        self.wait_until(lambda: job_of(run, "entry"), "the first call")
        os.kill(self.wait_until(lambda: job_of(run, "student-0.cpp\0-o"), "the repair's compile")[1], signal.SIGKILL)
        self.assertIn("search for causes failed", run.stderr.read())
        self.assertEqual((run.wait(), self.result_of("ann")["score"], self.result_of("ann")["causes"]), (0, 20, []))
        self.grade(download)
        self.assertEqual(ids(self.result_of("ann"), "causes"), ["planes_positive"])

    def test_a_line_directive_moves_no_line(self):
        for directive in ("#line 999999999", '# 7 "other.cpp"'):
            crashing = f"{directive}\n" + starting_with("get_model_matrix", "\n*(volatile int*)0 = 1;")
            due = 1 + crashing[:crashing.index("volatile")].count("\n")
            self.assertEqual([(cause["id"], cause["lines"]) for cause in self.check(crashing)["causes"]], [("stops_here", [due])])


class Doubts(FillCase):
    def test_a_refusal_that_may_have_cost_even_the_bonus_goes_to_a_person(self):
        for statement, words in (
                ("std::thread([] {}).join();", "a thread"),
                ('if (system("true")) abort();', "another program"),
                ('fputs("x", fopen("debug.log", "w"));', "debug.log"),
                ('if (!std::ifstream("../settings.txt")) abort();', "../settings.txt"),
                ('if (!std::filesystem::exists("pi.txt")) abort();', "pi.txt"),
                ('std::filesystem::directory_iterator("."); abort();', "the file ."),
                ('if (mkdir("logs", 0777)) abort();', "system call mkdir")):
            with self.subTest(statement):
                result = self.check(starting_with("get_rotation", statement, "thread fstream filesystem sys/stat.h"))
                self.assertEqual((result["score"], doubts(result), result["needs_person"]), (30, ["refused"], True))
                self.assertIn(words, result["notes"][-1]["message"])
                self.assertEqual(result["causes"], [])
                self.assertNotIn("hint", result["findings"][0]["message"])

    def test_a_refusal_while_its_globals_are_made_counts(self):
        keeps_log = '#include <fstream>\nstd::ofstream diary("log.txt");\n' + starting_with("get_rotation", "if (!diary) abort();")
        self.assertEqual(doubts(self.check(keeps_log)), ["refused"])

    def test_memory_that_malloc_refuses_and_the_stack_are_limits_too(self):
        for statement, words in (("*(volatile char*)malloc(1100 << 20) = 1;", "1024 MiB"),
                                 ("volatile char local[16 << 20]; local[0] = 1;", "8 MiB of stack"),
                                 ("get_rotation({}, 0);", "8 MiB of stack")):
            result = self.check(starting_with("get_rotation", statement))
            self.assertEqual((ids(result), doubts(result)), (["rotation.crashed"], ["limit_met"]))
            self.assertIn(words, result["findings"][0]["message"])

    def test_what_the_libraries_look_up_is_no_refusal(self):
        harmless = "time_t t = time(0); localtime(&t); getchar(); std::thread::hardware_concurrency(); std::random_device()();"
        text = "#include <thread>\n#include <random>\n" + changed(BEHIND, ("const float n =", harmless + "const float n ="))
        with_opencv = "#include <opencv2/opencv.hpp>\n" + changed(BEHIND, (
            "const float n =", "cv::Mat turn; cv::Rodrigues(cv::Vec3d(0, 0, 1), turn); const float n ="))
        for result in map(self.check, (text, with_opencv)):
            self.assertEqual((result["score"], doubts(result)), (20, []), result["notes"])

    def test_code_that_needs_a_static_library_of_the_compilers_is_linked(self):
        # On arm64 the shared_ptr needs one too.
        needs = "atexit([] {}); auto one = std::make_shared<int>(1), two = one;"
        self.assert_full_marks(self.check(starting_with("get_model_matrix", needs, "memory")))

    def test_a_score_by_luck_goes_to_a_person(self):
        for dice in ("std::random_device()()", "(srand(time(0)), rand())"):
            lucky = starting_with("get_model_matrix", f"rotation_angle += 5 + {dice} % 1000 / 100.0f;", "random")
            self.assertEqual(doubts(self.check(lucky)), ["unsteady"], dice)

    def test_jittered_samples_never_lose_the_bonus_for_sure(self):
        jittered = handout(('#include "triangles.hpp"', '#include <random>\n#include "triangles.hpp"\nstd::mt19937 dice{std::random_device()()};'),
                           ("if (!insideTriangle(x / 2.0f + 0.25f", "if (!insideTriangle(x / 2.0f + dice() % 900 / 1000.0f"))
        result = self.check(jittered, *SECOND)
        self.assertEqual(doubts(result), ["unsteady"])
        self.assertIn(result["score"], (45, 47, 48))

    def with_main(self, body):
        """The course's layout, with its own `main` as draw()."""
        files = course(("int main(", "#include <unistd.h>\nint pass;\nint draw("),
                       ("    Matrix4f camera =", "    r.smooth = pass > 0;\n    Matrix4f camera ="),
                       ("r.set_model(", "r.set_model((1 + pass + 4 * argc) * "))
        files["main.cpp"] += "int main(int argc, const char** argv) { " + body + " }"
        return self.check(files, *SECOND)

    def test_a_later_picture_that_times_out_does_not_cost_the_bonus_in_silence(self):
        self.assertEqual(self.with_main("draw(argc, argv); ++pass; draw(argc, argv);")["score"], 50)
        result = self.with_main("draw(argc, argv); ++pass; sleep(600); draw(argc, argv);")
        self.assertEqual((result["score"], doubts(result)), (45, ["slow"]))

    def test_calls_that_each_keep_their_limit_meet_the_limit_on_them_all(self):
        result = self.with_main("usleep(1700000); for (; pass < 4; ++pass) draw(argc, argv);")
        self.assertIn("45 s in all", next(note["message"] for note in result["notes"] if note["id"] == "slow"))
        self.assertEqual((result["status"], result["needs_person"]), ("graded", result["score"] < 50))
