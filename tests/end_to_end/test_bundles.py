"""Each hosted grader's bundle, run in a replica of its platform: folders, names, user, limits and times."""
import json
import os
import re
import resource
import shutil
import tempfile
import unittest
from pathlib import Path

from support import BEHIND, BROKEN, RASTERLAB, RIGHT, Case, changed, hide_landlock, starting_with, zipped

ANSWERS = (RIGHT, BEHIND, BROKEN)
IS_ROOT = os.geteuid() == 0
AUTOGRADE_USER = 54322


def limit_files_as_autolab_does():
    resource.setrlimit(resource.RLIMIT_FSIZE, (100 << 20, 100 << 20))


class Bundles(Case):
    # Gradescope's setup.sh makes it. The others' images run the same install.sh.
    image = None

    def unpack(self, platform, into, *flags):
        self.run_program(RASTERLAB, "bundle", platform, "--out", "bundle.zip", *flags)
        into.mkdir(parents=True, exist_ok=True)
        self.run_program("bsdtar", "-xf", "bundle.zip", "-C", into)

    def installed_image(self):
        if Bundles.image is None:
            image = Path(tempfile.mkdtemp(prefix="rasterlab-image-"))
            image.chmod(0o755)
            self.addClassCleanup(shutil.rmtree, image)
            rubric = self.write({"r": "deadline: 2026-03-01 23:59 +00:00\nlate_penalty_percent: 20"}) / "r"
            self.unpack("gradescope", image / "source", "--rubric", rubric)
            self.run_program("bash", image / "source/setup.sh", env={"RASTERLAB_CACHE": str(image / "cache")})
            for path in image.rglob("*"):
                os.utime(path, (round(path.stat().st_mtime),) * 2)
            Bundles.image = image
        return Bundles.image

    def with_cache(self):
        return {"RASTERLAB_CACHE": str(self.installed_image() / "cache")}

    def with_grader(self):
        """A fresh copy of the image's grader, as each job gets."""
        self.folder.chmod(0o755)
        self.grader = shutil.copytree(self.installed_image() / "source/grader", self.folder / "opt", dirs_exist_ok=True)
        return self.with_cache() | {"PATH": f"{self.grader}/prefix/bin:{os.environ['PATH']}"}

    def assert_nothing_precompiled(self, log):
        self.assertNotIn("Precompiling", log)

    def with_failing_grader(self):
        folder = self.write({"rasterlab": "#!/bin/sh\nexit 3\n"})
        (folder / "rasterlab").chmod(0o755)
        return {"PATH": f"{folder}:{os.environ['PATH']}"}

    def gradescope(self, answer, submitted="2026-03-01T10:00:00.000000-08:00", env=None):
        image = self.installed_image()
        self.write({"submission/transforms.cpp": answer, "submission_metadata.json": json.dumps({"created_at": submitted})}, image)
        shutil.copy(image / "source/run_autograder", image)
        self.assert_nothing_precompiled(self.run_program("./run_autograder", cwd=image, env=env or self.with_cache()).stderr)
        return json.loads((image / "results/results.json").read_text())

    def test_the_later_assignments_bundles_have_all_that_their_sources_include(self):
        for number in "23":
            self.unpack("gradescope", self.folder / number, "--assignment", number)
            source = self.folder / number / "grader/source"
            self.run_program("cmake", "-S", source, "-B", "build" + number, "-DRASTERLAB_VIEWER=OFF")
            for path in source.rglob("*.[ch]pp"):
                self.assertNotRegex(str(path.relative_to(source)), "solution|examples")
                for header in re.findall(r'#include "((?:assignment\d|common)/.*)"', path.read_text()):
                    self.assertTrue((source / header).exists(), f"{path} includes {header}")

    def test_gradescope(self):
        right, wrong, broken = map(self.gradescope, ANSWERS)
        self.assertEqual([result["score"] for result in (right, wrong, broken)], [35, 20, 0])
        self.assertEqual(sum(test.get("max_score", 0) for test in wrong["tests"]), 30)
        self.assertIn("projection.upside_down", wrong["output"])
        self.assertIn('src="data:image/png', wrong["tests"][-1]["output"])
        self.assertIn("trun", broken["output"])
        self.assertEqual(self.gradescope(RIGHT, "2026-03-01T20:00:00.000000-08:00")["score"], 28)
        self.assertIn("NEEDS REVIEW: the grader itself failed", self.gradescope(RIGHT, env={"RASTERLAB_CACHE": "/dev/null"})["output"])

    def autolab(self, upload, env, before_make=limit_files_as_autolab_does):
        """The scores, the output and the log. Autolab gives every upload the same name."""
        folder = self.write({"handin.c": upload})
        self.unpack("autolab", folder)
        (folder / "autograde-Makefile").rename(folder / "Makefile")
        as_user = {}
        if IS_ROOT:
            self.folder.chmod(0o755)
            os.chown(folder, AUTOGRADE_USER, AUTOGRADE_USER)
            self.addCleanup(shutil.rmtree, f"/var/tmp/rasterlab-{AUTOGRADE_USER}", ignore_errors=True)
            as_user = {"user": AUTOGRADE_USER, "group": AUTOGRADE_USER, "extra_groups": []}
        output = self.run_program("make", cwd=folder, env=env, preexec_fn=before_make, **as_user).stdout
        return json.loads(output.splitlines()[-1])["scores"], output, (folder / ".log").read_text()

    def test_autolab(self):
        uploads = (*ANSWERS, zipped({"transforms.cpp": RIGHT}), changed(RIGHT, ("3.14159265f", "std::acos(-1)")))
        runs = [self.autolab(upload, self.with_grader()) for upload in uploads]
        self.assertEqual([scores["Transforms"] for scores, _, _ in runs], [35, 20, 0, 35, 35])
        self.assertIn("projection.upside_down", runs[1][1])
        self.assert_nothing_precompiled("".join(log for _, _, log in runs))

    @unittest.skipUnless(IS_ROOT, "the image must belong to another user than the job's")
    def test_autolab_hides_every_copy_of_the_rubric_even_without_landlock(self):
        env, job = self.with_grader(), self.folder / f"submission-{self.count + 1}"
        copies = (self.grader / "rubric.yaml", job / ".grader/grader/rubric.yaml", job / "autograde.tar", job / ".closed/autograde.tar")
        tries = "".join(f'if (fopen("{path}", "r")) abort();' for path in copies)
        self.assertEqual(self.autolab(starting_with("get_model_matrix", tries), env, hide_landlock)[0], {"Transforms": 35})
        self.assertTrue(all(path.exists() for path in copies[:3]))

    def test_autolab_is_given_a_blank_and_not_a_zero_when_nothing_is_known(self):
        self.assertEqual(self.autolab(RIGHT, self.with_failing_grader())[0], {"Transforms": None})
        self.assertEqual(self.autolab(b"%PDF\0", self.with_grader())[0], {"Transforms": None})

    def test_autolab_with_no_prepared_cache_still_names_a_compile_error(self):
        env = self.with_grader() | {"RASTERLAB_CACHE": "cache", "RASTERLAB_CLANGXX": "none"}
        scores, output, _ = self.autolab(BROKEN, env)
        self.assertEqual(scores, {"Transforms": 0})
        self.assertIn("trun", output)

    def prairielearn(self, answer, env, **options):
        folder = self.write({"student/transforms.cpp": answer})
        self.unpack("prairielearn", folder)
        self.assertEqual(json.loads((folder / "info.json").read_text())["gradingMethod"], "External")
        self.assert_nothing_precompiled(self.run_program("bash", folder / "tests/run.sh", env=env, **options).stderr)
        self.assertLess((folder / "results/results.json").stat().st_size, 1_000_000)
        return json.loads((folder / "results/results.json").read_text())

    def test_prairielearn(self):
        right, wrong, broken = (self.prairielearn(answer, self.with_grader()) for answer in ANSWERS)
        self.assertEqual([right["score"], wrong["score"], broken["gradable"]], [1, 20 / 30, False])
        self.assertEqual(sum(test["max_points"] for test in right["tests"]), 30)
        self.assertTrue(wrong["images"][0]["url"].startswith("data:image/"))
        self.assertIn("trun", broken["output"])
        self.assertFalse(self.prairielearn(RIGHT, self.with_failing_grader())["gradable"])

    def test_prairielearn_escapes_format_errors_itself(self):
        done = self.run_program(RASTERLAB, "hosted", "prairielearn", self.write({"a&b.zip": b"PK\0", "c": ""}))
        self.assertIn("a&b.zip", json.loads(done.stdout)["format_errors"])

    @unittest.skipUnless(IS_ROOT, "only root runs submissions as another user")
    def test_prairielearn_hides_the_goldens_even_without_landlock(self):
        env = self.with_grader()
        goldens = list(self.grader.rglob("golden/model.txt"))
        tries = "".join(f'if (fopen("{path}", "r")) abort();' for path in goldens)
        self.assertTrue(goldens)
        result = self.prairielearn(starting_with("get_model_matrix", tries), env, preexec_fn=hide_landlock)
        self.assertEqual(result["score"], 1)
