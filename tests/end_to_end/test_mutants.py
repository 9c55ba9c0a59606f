"""A mutant whose outputs differ loses points, any other keeps them, and one change is one finding.

With MUTANTS=1000 in the environment, it tries up to that many of each style.
"""
import json
import os
import random
import re

import shaders
from fills import COURSE, RIGHT, SECOND, SMOOTH, SOLUTION, course
from mutants import distances, mutants_of
from support import Case
from styles import STYLES, with_slips

IS_LONG = "MUTANTS" in os.environ
EACH = int(os.environ.get("MUTANTS", "12"))
BONUS = ("rotation.", "supersampling.", "bilinear.")
# Depth may be taken up to a pixel from its sample, as the course's own hint takes it at the corner.
DEPTH_NEARBY = re.compile(r"(depth|z)_at\(s?x[^)]*\[")

# These give another fair reading: texels at their corners.
FAIR_READING = re.compile(r"(width|height) -\[0.5 => ")


class Mutants(Case):
    def setUp(self):
        super().setUp()
        self.mutants = {}

    def add(self, style, files, name, mutants, oracle, outputs, header=""):
        chosen = random.Random(style).sample(mutants := list(mutants), min(EACH, len(mutants)))
        moved = distances(self.folder, oracle, [header + text for text in (files[name], *(text for _, text in chosen))], outputs)
        for number, ((change, text), distance) in enumerate(zip([("", files[name]), *chosen], [0, *moved], strict=True)):
            self.mutants[f"{style}{number}x"] = (style, change, {**files, name: text}, distance)

    def judge(self, same, differs, *flags):
        """Between the distances `same` and `differs`, either verdict will do."""
        self.grade({f"{who}/{name}": text for who, (_, _, files, _) in self.mutants.items() for name, text in files.items()}, *flags)
        results = {one["student"]: one for one in (json.loads(path.read_text()) for path in self.folder.glob("out/students/*/result.json"))}
        survivors, wronged, several, count = [], [], [], 0
        for who, (style, change, _, distance) in self.mutants.items():
            result = results[who]
            self.assertEqual(result["status"], "graded", change)
            has_lost = result["score"] < results[style + "0x"]["score"]
            required = [one["id"] for one in result["findings"] if not one["id"].startswith(BONUS)]
            count += bool(change)
            is_fair = (DEPTH_NEARBY.search(change) and distance < 0.015) or FAIR_READING.search(change)
            survivors += [(style, change, distance)] * (distance > differs and not has_lost and not is_fair)
            wronged += [(style, change, distance)] * (distance <= same and has_lost)
            several += [(style, change, required)] * (len(required) > 1)
        print(f"{count} mutants, {len(survivors)} survivors, {len(wronged)} wronged, {len(several)} with several required findings")
        print(*survivors, *several * IS_LONG, sep="\n")
        self.assertEqual((survivors, wronged), ([], []))
        return len(several) / count

    def test_matrices(self):
        for style in sorted(STYLES) if IS_LONG else ("helpers", "written_out"):
            text = with_slips(STYLES[style], ())
            if "get_rotation" not in text:
                text += "Eigen::Matrix4f get_rotation(Eigen::Vector3f, float) { return Eigen::Matrix4f::Identity(); }\n"
            self.add(style.replace("_", ""), {"main.cpp": text}, "main.cpp", mutants_of(text, "\n"), "matrices.txt",
                     "outputs<NS::get_model_matrix, NS::get_rotation, NS::get_projection_matrix>")
        # The few of a quick run are too few to give a share.
        self.assertLess(self.judge(1e-4, 0.02), 0.05 if IS_LONG else 0.25)

    def test_fills(self):
        for style, text, start in (("solution", SOLUTION, "bool insideTriangle"), ("plain", RIGHT, "float edge"))[:2 if IS_LONG else 1]:
            self.add(style, {"triangles.cpp": text}, "triangles.cpp", mutants_of(text, start), "pictures.txt",
                     "in_handout<NS::rasterize_triangle, NS::rasterize_supersampled>")
        fill = COURSE["rasterizer.cpp"]
        for style, files in (("smooth", course(SMOOTH)), ("single", course()))[:2 if IS_LONG else 1]:
            mutants = [*mutants_of(fill, "static float side", "void rst::rasterizer::draw"), *mutants_of(fill, "::rasterize_triangle")]
            self.add(style, files, "rasterizer.cpp", mutants, "pictures.txt",
                     f"in_course<NS::rst::rasterizer, NS::rst::Buffers, NS::rst::Primitive, {int(style == 'smooth')}>",
                     COURSE["Triangle.hpp"] + COURSE["Triangle.cpp"] + COURSE["rasterizer.hpp"])
        self.assertLess(self.judge(0, 0.002, *SECOND), 0.05)

    def test_shaders(self):
        four = ", ".join(f"NS::{name}_fragment_shader" for name in ("texture", "phong", "bump", "displacement"))
        stub = "Eigen::Vector3f getColorBilinear(const Texture&, float, float) { return {0, 0, 0}; }\n"
        for style, text in (("solution", shaders.SOLUTION), ("plain", shaders.RIGHT + stub))[:2 if IS_LONG else 1]:
            self.add(style, {"shading.cpp": text}, "shading.cpp", mutants_of(text, "using "), "shaders.txt",
                     f"in_handout<NS::interpolate_payload, NS::getColorBilinear, {four}>")
        # Without its `main`, which the oracle could not compile.
        text = shaders.COURSE["main.cpp"][:shaders.COURSE["main.cpp"].index("/// A torus about")]
        self.add("course", shaders.COURSE | {"main.cpp": text}, "main.cpp", mutants_of(text, "static Vector3f blinn_phong"), "shaders.txt", f"shaded<{four}>")
        self.assertLess(self.judge(-1, 0, *shaders.THIRD), 0.25)
