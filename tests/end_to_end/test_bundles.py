"""Each hosted grader's bundle, run in a replica of its platform's folders."""
import json
import os
import shutil
import tempfile
from pathlib import Path

from support import BEHIND, BROKEN, RASTERLAB, RIGHT, Case

ANSWERS = (RIGHT, BEHIND, BROKEN)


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
            self.addClassCleanup(shutil.rmtree, image)
            rubric = self.write({"r": "deadline: 2026-03-01 23:59 +00:00\nlate_penalty_percent: 20"}) / "r"
            self.unpack("gradescope", image / "source", "--rubric", rubric)
            self.run_program("bash", image / "source/setup.sh")
            Bundles.image = image
        return Bundles.image

    def with_grader(self):
        return {"PATH": f"{self.installed_image()}/source/grader/prefix/bin:{os.environ['PATH']}"}

    def with_failing_grader(self):
        folder = self.write({"rasterlab": "#!/bin/sh\nexit 3\n"})
        (folder / "rasterlab").chmod(0o755)
        return {"PATH": f"{folder}:{os.environ['PATH']}"}

    def gradescope(self, answer, submitted="2026-03-01T10:00:00.000000-08:00", env=None):
        image = self.installed_image()
        self.write({"submission/transforms.cpp": answer, "submission_metadata.json": json.dumps({"created_at": submitted})}, image)
        shutil.copy(image / "source/run_autograder", image)
        self.run_program("./run_autograder", cwd=image, env=env)
        return json.loads((image / "results/results.json").read_text())

    def test_gradescope(self):
        right, wrong, broken = map(self.gradescope, ANSWERS)
        self.assertEqual([result["score"] for result in (right, wrong, broken)], [35, 20, 0])
        self.assertEqual(sum(test.get("max_score", 0) for test in wrong["tests"]), 30)
        self.assertIn("projection.upside_down", wrong["output"])
        self.assertIn('src="data:image/png', wrong["tests"][-1]["output"])
        self.assertIn("trun", broken["output"])
        self.assertEqual(self.gradescope(RIGHT, "2026-03-01T20:00:00.000000-08:00")["score"], 28)
        self.assertIn("The grader itself failed", self.gradescope(RIGHT, env={"RASTERLAB_CACHE": "/dev/null"})["output"])

    def autolab(self, answer, env):
        folder = self.write({"handin.cpp": answer})
        self.unpack("autolab", folder)
        (folder / "autograde-Makefile").rename(folder / "Makefile")
        output = self.run_program("make", cwd=folder, env=env).stdout
        return json.loads(output.splitlines()[-1])["scores"], output

    def test_autolab(self):
        right, wrong, broken = (self.autolab(answer, self.with_grader()) for answer in ANSWERS)
        self.assertEqual([scores["Transforms"] for scores, _ in (right, wrong, broken)], [35, 20, 0])
        self.assertIn("projection.upside_down", wrong[1])
        self.assertEqual(self.autolab(RIGHT, self.with_failing_grader())[0], {})

    def prairielearn(self, answer, env):
        folder = self.write({"student/transforms.cpp": answer})
        self.unpack("prairielearn", folder)
        self.assertEqual(json.loads((folder / "info.json").read_text())["gradingMethod"], "External")
        self.run_program("bash", folder / "tests/run.sh", env=env)
        self.assertLess((folder / "results/results.json").stat().st_size, 1_000_000)
        return json.loads((folder / "results/results.json").read_text())

    def test_prairielearn(self):
        right, wrong, broken = (self.prairielearn(answer, self.with_grader()) for answer in ANSWERS)
        self.assertEqual([right["score"], wrong["score"], broken["gradable"]], [1, 20 / 30, False])
        self.assertTrue(wrong["images"][0]["url"].startswith("data:image/"))
        self.assertIn("trun", broken["output"])
        self.assertFalse(self.prairielearn(RIGHT, self.with_failing_grader())["gradable"])
