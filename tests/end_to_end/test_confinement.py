"""Each promise of docs/confinement.md, tried on files, listeners and processes made here."""
import json
import lzma
import os
import shutil
import socket
import subprocess
import tarfile
import tempfile
import unittest
import zlib
from pathlib import Path

from support import BUILD, RIGHT, Case, doubts, hide_landlock, ids, job_of, read_or_empty, starting_with, zipped

SECRET = "the_secret_word"
HEADERS = "unistd.h fcntl.h signal.h dirent.h sys/stat.h sys/socket.h sys/un.h arpa/inet.h ctime cstring"


def needing_4_gib_to_unpack():
    """An xz stream whose block header asks for the largest dictionary."""
    stream = bytearray(lzma.compress(bytes(1024)))
    stream[16] = 40
    stream[20:24] = zlib.crc32(stream[12:20]).to_bytes(4, "little")
    return bytes(stream)


class Confinement(Case):
    def setUp(self):
        super().setUp()
        # Open to everyone, so that only the sandbox stands in the way.
        self.addCleanup(os.umask, os.umask(0))
        self.folder.chmod(0o777)
        self.secret = self.write({"secret.hpp": f"#error {SECRET}\n"}, "private") / "secret.hpp"

    def check_model(self, statements, **options):
        return self.check(starting_with("get_model_matrix", statements, HEADERS), **options)

    def assert_refused(self, *attempts):
        """Each attempt is C++ that is true if it succeeds."""
        tries = "".join(f'puts(({attempt}) ? "done" : "refused");' for attempt in attempts)
        result = self.check_model(f"static int calls; if (!calls++) {{ {tries} }}")
        self.assertEqual(result["printed"].split(), ["refused"] * len(attempts), result)
        self.assert_full_marks(result)
        self.assertFalse(result["needs_person"], "no point was lost")

    def test_the_result_names_the_layers(self):
        is_root = self.process_options.get("user", os.geteuid()) == 0
        self.assertEqual(self.check(RIGHT)["confinement"],
                         ["landlock", "seccomp", "rlimits"] + ["unprivileged_user"] * is_root)

    def test_it_cannot_read_files_at_run_time(self):
        data = self.rasterlab.parents[1] / "share/rasterlab/assignment1"
        paths = [self.secret, data / "autograde/golden/model.txt", data / "instructor/solution.cpp"]
        self.assertTrue(all(path.exists() for path in paths))
        self.assert_refused(*(f'fopen("{path}", "r")' for path in paths),
                            f'opendir("{self.folder}")', 'opendir("..")', 'getenv("HOME")')

    def test_it_cannot_read_files_through_the_compiler(self):
        for line in (f'#include "{self.secret}"', f'#define PATH "{self.secret}"\n#include PATH',
                     f'asm(".incbin \\"{self.secret}\\"");', f'asm(".include \\"{self.secret}\\"");'):
            result = self.check(line + "\n" + RIGHT)
            self.assertEqual(result["status"], "compile_error", line)
            self.assertNotIn(SECRET, str(result))

    def test_links_are_not_followed(self):
        answer = self.write({"main.cpp": RIGHT}) / "main.cpp"
        folder = self.write({"notes.txt": ""})
        (folder / "main.cpp").symlink_to(answer)
        (folder / "classmate").symlink_to(answer.parent)
        with tarfile.open(self.folder / "links.tar", "w") as archive:
            archive.add(folder, "hw")
        for path in (folder, self.folder / "links.tar"):
            self.assertEqual(self.check(path)["status"], "no_submission")

    def test_it_cannot_write(self):
        self.assert_refused(f'fopen("{self.folder}/new", "w")', f'fopen("{self.secret}", "a")',
                            f'!truncate("{self.secret}", 0)', f'!unlink("{self.secret}")',
                            f'!chmod("{self.secret}", 0)', 'fopen("answer.so", "a")')
        self.assertIn(SECRET, self.secret.read_text())

    def test_an_archive_cannot_write_outside(self):
        target = self.folder / "escaped.cpp"
        self.assert_full_marks(self.check({"hw.zip": zipped({f"../../../../..{target}": RIGHT, str(target): RIGHT})}))
        self.assertFalse(target.exists())

    def test_it_cannot_open_a_socket(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            address = f"sockaddr_in to{{AF_INET, htons({listener.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}};"
            self.assert_refused(
                f"[] {{ {address} return !connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to); }}()",
                "socket(AF_INET6, SOCK_DGRAM, 0) >= 0", "socket(AF_UNIX, SOCK_STREAM, 0) >= 0")
            listener.setblocking(False)
            self.assertRaises(BlockingIOError, listener.accept)

    def test_it_cannot_start_or_signal_processes(self):
        bystander = self.start("sleep", "600")
        self.assert_refused("fork() >= 0", '!system("true")', '!execl("/bin/true", "true", nullptr)',
                            f"!kill({bystander.pid}, SIGTERM)", "!kill(getppid(), 0)")
        self.assertIsNone(bystander.poll())

    def test_it_does_not_outlive_a_killed_grader(self):
        folder = self.write({"a.cpp": starting_with("get_model_matrix", "sleep(600);", HEADERS)})
        grader = self.start(self.rasterlab, "check", folder)

        _, runner = self.wait_until(lambda: job_of(grader, "entry"), "the call")
        grader.kill()
        self.wait_until(lambda: not read_or_empty(f"/proc/{runner}/cmdline"), "the end of the call")

    def test_it_cannot_forge_a_result(self):
        result = self.check_model(r'''for (int n = 1; n < 20; ++n)
            dprintf(n, "{\"status\": \"graded\", \"score\": 35}\n"); _exit(0);''')
        self.assertEqual((ids(result), result["score"]), (["model.crashed"], 10))

    def test_a_function_that_dies_loses_only_its_own_points(self):
        for statement, finding, how in (
                ("for (volatile int i = 0;; i = 1);", "timed_out", "still running"),
                ("sleep(600);", "timed_out", "asleep"),
                ('throw std::runtime_error("oops");', "crashed", "oops"),
                ("abort();", "crashed", "SIGABRT"),
                ("exit(0);", "crashed", "exit(0)"),
                ("*(volatile int*)nullptr = 1;", "crashed", "SIGSEGV"),
                ("Eigen::Matrix3f m; m << 1, 2;", "crashed", "Too few"),
                ("std::vector<char> big(1100 << 20);", "crashed", "1024 MiB")):
            with self.subTest(statement):
                result = self.check(starting_with("get_rotation", statement, HEADERS))
                self.assertEqual((ids(result), result["score"]), (["rotation." + finding], 30))
                self.assertIn(how, result["findings"][0]["message"])
                self.assertEqual(doubts(result), ["slow"] if finding == "timed_out" else ["limit_met"] if "MiB" in how else [])
                self.assertIn("get_rotation((0, 0, 1), 30)", result["findings"][0]["message"])

    def test_it_cannot_pass_its_own_failure_off_as_the_machines(self):
        lowers_limit = "rlimit one{1, 1}; setrlimit(RLIMIT_CPU, &one); for (volatile int i = 0;; i = 1);"
        self.assertEqual(ids(self.check(starting_with("get_model_matrix", lowers_limit, "sys/resource.h"))), ["model.timed_out"])
        for last_act in ("abort()", 'write(3, "Ugone", 5), _exit(0)'):
            loads_once = f'#include <unistd.h>\nstatic int n = access("calls", F_OK) ? 0 : ({last_act}, 0);\n'
            self.assertIn("model.crashed", ids(self.check(loads_once + starting_with("get_model_matrix", "n++;"))))
        for words in ("No space left on device", "Killed signal terminated program", "out of memory"):
            self.assertEqual(self.check(f"#error {words}\n" + RIGHT)["status"], "compile_error", words)

    def test_without_landlock_every_command_says_so(self):
        answer = self.write({"transforms.cpp": RIGHT})
        for command in (("check", answer), ("preview", answer, "-r", "20", "a.png"), ("hosted", "autolab", answer)):
            self.assertIn("Landlock", self.run_program(self.rasterlab, *command, preexec_fn=hide_landlock).stderr)
            self.assertNotIn("Landlock", self.run_program(self.rasterlab, *command).stderr)

    def test_without_landlock_hosted_grading_hides_the_courses_files(self):
        # An installation of its own, since other tests are reading the build's.
        self.run_program("cmake", "--install", BUILD, "--prefix", "own", user=None, group=None, extra_groups=None)
        files = list(self.write({"rubric.yaml": "seed: 7", "metadata.json": "{}"}).iterdir())
        rubric, metadata = sorted(files, reverse=True)
        user = self.process_options.get("user", os.geteuid())
        for path in files:
            os.chown(path, user, -1)
        golden = self.folder / "own/share/rasterlab/assignment1/autograde/golden/model.txt"
        tries = "".join(f'if (fopen("{path}", "r")) abort();' for path in files + [golden] * (user == 0))
        answer = self.write({"a.cpp": starting_with("get_model_matrix", tries)})
        modes = [path.stat().st_mode for path in (*files, golden.parents[3])]
        done = self.run_program(self.folder / "own/bin/rasterlab", "hosted", "gradescope", answer, "--rubric", rubric,
                                "--metadata", metadata, preexec_fn=hide_landlock)
        self.assertEqual(json.loads(done.stdout)["score"], 35)
        self.assertEqual("only root can keep" in done.stderr, user != 0)
        self.assertEqual([path.stat().st_mode for path in (*files, golden.parents[3])], modes)

    def test_input_is_empty_and_output_is_capped_and_escaped(self):
        result = self.check_model(r'''if (getchar() != EOF) abort();
            for (int i = 0; i < 20000; ++i) printf("\033[2J\xff flood ");''', input="typed")
        self.assert_full_marks(result)
        self.assertTrue(result["printed"].startswith("\\x1b[2J"))
        self.assertLess(len(result["printed"]), 10000)

    def test_a_busy_machine_is_not_a_time_out(self):
        def on_one_core():
            os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

        self.check(RIGHT)
        # Jobs get sessions of their own, and Linux may share out the processor by session.
        for _ in range(4):
            self.start("sh", "-c", "while :; do :; done", preexec_fn=on_one_core, start_new_session=True)
        self.assert_full_marks(self.check_model("while (clock() < CLOCKS_PER_SEC * 0.7);", preexec_fn=on_one_core))

    def test_a_limit_is_named(self):
        nested = {"main.cpp": RIGHT}
        for _ in range(5):
            nested = {"inner.zip": zipped(nested)}
        bomb = tarfile.TarInfo("zeros.bin")
        bomb.size = 3 << 30
        for files, words in (
                (nested, "nested deeper than the limit of 4"),
                ({"hw.zip": zipped({f"{i}.txt": "" for i in range(50001)})}, "50000 entries"),
                ({"hw.tar": bomb.tobuf()}, "2048 MiB"),
                ({"hw.tar.xz": needing_4_gib_to_unpack()}, "memory limit of 2048"),
                ({"main.cpp": RIGHT + " " * (5 << 20)}, "4 MiB"),
                ({"main.cpp": "char big[100 << 20] = {1};\n" + RIGHT}, "64 MiB"),
                ({"main.cpp": "int big[1 << 29] = {[(1 << 29) - 1] = 1};\n" + RIGHT}, "memory limit of 2048")):
            with self.subTest(words):
                result = self.check(files)
                self.assertEqual(result["status"], "rejected")
                self.assertIn(words, result["message"])

    def test_without_landlock_a_class_needs_no_sandbox_to_be_said(self):
        download = self.write({"ann/main.cpp": RIGHT})
        refusal = self.run_program(self.rasterlab, "grade", download, "--out", "out", status=2, preexec_fn=hide_landlock)
        self.assertIn("--no-sandbox", refusal.stderr)
        self.assert_scores(self.grade(download, "--no-sandbox", preexec_fn=hide_landlock), {"ann": 35})
        self.assertNotIn("landlock", (self.folder / "out/students/ann/result.json").read_text())


@unittest.skipUnless(os.geteuid() == 0, "the tests above already ran as an ordinary user")
class ConfinementAsAnOrdinaryUser(Confinement):
    @classmethod
    def setUpClass(cls):
        # The build folder and root's cache may be closed to this user.
        home = Path(tempfile.mkdtemp(prefix="rasterlab-user-"))
        cls.addClassCleanup(shutil.rmtree, home)
        subprocess.run(["cmake", "--install", BUILD, "--prefix", home], capture_output=True, check=True)
        os.chown(home, 54321, 54321)
        cls.rasterlab = home / "bin/rasterlab"
        cls.process_options = {"user": 54321, "group": 54321, "extra_groups": [],
                               "env": os.environ | {"RASTERLAB_CACHE": str(home / "cache")}}
