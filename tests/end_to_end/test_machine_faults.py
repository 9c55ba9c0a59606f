"""A fault of the machine is the grader's error, with its cause. It is never a zero, and a rerun heals it."""
import fcntl
import json
import os
import resource
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import BROKEN, RASTERLAB, RIGHT, Case, changed, rows_of, starting_with, zipped

# Clang rejects it, so it takes GCC's way, through a driver that forks.
FOR_GCC = changed(RIGHT, ("3.14159265f", "std::acos(-1)"))
CLASS = {"ann/main.cpp": RIGHT, "bo/main.cpp": FOR_GCC}


def limited(which, value):
    return {"preexec_fn": lambda: resource.setrlimit(which, (value, value))}


class MachineFaults(Case):
    @classmethod
    def setUpClass(cls):
        # A cache of their own, which they may damage.
        cls.cache = Path(tempfile.mkdtemp(prefix="rasterlab-faults-"))
        cls.cache.chmod(0o755)
        cls.addClassCleanup(shutil.rmtree, cls.cache)

    def options(self, env=None, **options):
        return super().options({"RASTERLAB_CACHE": str(self.cache)} | (env or {}), **options)

    def setUp(self):
        super().setUp()
        self.folder.chmod(0o755)
        self.run_program(RASTERLAB, "prepare")
        self.download = self.write(CLASS)
        self.roster = self.write({"r.csv": "Name,Grade\nann,\nbo,\n"}) / "r.csv"

    def uploaded(self, **options):
        self.grade(self.download, "--roster", self.roster, "-j", "1", **options)
        return {row["Name"]: row["Grade"] for row in rows_of(self.folder / "out/gradebook.csv")}

    def assert_failed(self, student, cause):
        result = json.loads((self.folder / "out/students" / student / "result.json").read_text())
        self.assertEqual((result["status"], result["score"]), ("grader_error", None), result)
        self.assertRegex(result["log"], cause)

    def assert_fails_and_heals(self, cause, **fault):
        self.assertEqual(self.uploaded(status=3, **fault), {"ann": "", "bo": ""})
        self.assert_failed("ann", cause)
        self.assertEqual(self.uploaded(), {"ann": "35", "bo": "35"})

    def with_failing(self, program, complaint):
        script = self.write({"bin/" + program: f"#!/bin/sh\necho '{complaint}' >&2\nexit 1\n"}) / "bin" / program
        script.chmod(0o755)
        return {"env": {"PATH": f"{script.parent}:{os.environ['PATH']}"}}

    def test_a_linker_with_no_inodes(self):
        self.assert_fails_and_heals("known to be right.*No space left", **self.with_failing(
            "ld", "ld: cannot open output file linked.so: No space left on device"))

    def test_a_linker_that_fails_in_a_way_never_seen(self):
        self.assert_fails_and_heals("known to be right: flux", **self.with_failing("ld", "flux"))

    def test_a_linker_whose_trouble_passes(self):
        # It fails in each new folder until it has left a mark there, but not on the grader's own file.
        script = self.write({"bin/ld": f"""#!/bin/sh
if [ ! -e tried ] && [ ! -e right.o ]; then echo > tried; echo 'ld: No space left on device' >&2; exit 1; fi
exec {shutil.which("ld")} "$@"
"""}) / "bin/ld"
        script.chmod(0o755)
        self.assert_full_marks(self.check(RIGHT, env={"PATH": f"{script.parent}:{os.environ['PATH']}", "RASTERLAB_GXX": "/bin/false"}))

    def test_another_user_who_locks_all_that_they_can_read_holds_nobody_up(self):
        for path in (self.cache / "kits", *self.cache.glob("kits/*")):
            handle = os.open(path, os.O_RDONLY)
            self.addCleanup(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)
        others = [path.name for path in self.cache.iterdir() if path.stat().st_mode & 0o044]
        self.assertEqual(others, ["kits"])
        run = self.start(RASTERLAB, "grade", self.download, "--out", "out", stdout=subprocess.DEVNULL)
        self.wait_until(lambda: run.poll() is not None, "the end of the run")
        self.assertEqual(run.returncode, 0)

    def test_an_inherited_memory_limit(self):
        self.assert_fails_and_heals("ulimit -v 300000", **limited(resource.RLIMIT_AS, 300000 * 1024))

    def test_an_inherited_file_size_limit(self):
        self.assert_fails_and_heals("ulimit -f 20", **limited(resource.RLIMIT_FSIZE, 20 * 1024))

    def test_a_low_limit_that_is_not_reached_changes_nothing(self):
        roomy = limited(resource.RLIMIT_FSIZE, 30 << 20)
        self.assert_full_marks(self.check({"hw.zip": zipped({"main.cpp": RIGHT})}, **roomy))
        self.assertEqual(self.check(BROKEN, **roomy)["status"], "compile_error")

    def test_a_call_that_only_an_inherited_limit_ends(self):
        (self.download / "ann/main.cpp").write_text(starting_with("get_model_matrix", "free(new char[900 << 20]);"))
        self.uploaded(status=3, **limited(resource.RLIMIT_AS, 900 << 20))
        self.assert_failed("ann", "ulimit -v 921600")
        self.assertEqual(self.uploaded()["ann"], "35")

    @unittest.skipUnless(os.geteuid() == 0, "only root's jobs run under a process limit that spares the grader")
    def test_a_compiler_that_cannot_fork(self):
        self.assertEqual(self.uploaded(status=3, **limited(resource.RLIMIT_NPROC, 1))["bo"], "")
        self.assert_failed("bo", "Resource temporarily unavailable")
        self.assertEqual(self.uploaded(), {"ann": "35", "bo": "35"})

    def test_files_of_the_cache_deleted_in_mid_run(self):
        # The first student's first call holds the run still while the files go.
        (self.download / "ann/main.cpp").write_text(starting_with("get_model_matrix", "usleep(200000);", "unistd.h"))
        (self.download / "bo/main.cpp").write_text(RIGHT)
        run = self.start(RASTERLAB, "grade", self.download, "--out", "out", "--roster", self.roster, "-j", "1",
                         stdout=subprocess.DEVNULL)
        library = self.wait_until(lambda: next(self.cache.glob("scratch/*/answer.so"), None), "the first call")
        for file in [library, *self.cache.glob("kits/*/*.pch")]:
            file.unlink()
        self.assertEqual(run.wait(), 3)
        self.assertEqual([row["Grade"] for row in rows_of(self.folder / "out/gradebook.csv")], ["", ""])
        self.assert_failed("ann", "answer.so.*No such file")
        self.assert_failed("bo", r"\.pch was removed")
        self.assertEqual(self.uploaded(), {"ann": "35", "bo": "35"})
