"""Rasterizer and rasterlab preview, with no display."""
from support import BEHIND, BROKEN, BUILD, NO_BONUS, RASTERLAB, RIGHT, STARTER, Case, pixels_of

RASTERIZER = BUILD / "bin/Rasterizer_solved"
WHITE = (255, 255, 255)


class Pictures(Case):
    def draw(self, *flags, angle=0, source=None):
        program = [RASTERLAB, "preview", self.write({"a.cpp": source})] if source else [RASTERIZER]
        self.said = self.run_program(*program, "-r", str(angle), "picture.png", *flags).stderr
        return pixels_of(self.folder / "picture.png")

    def test_the_bare_picture_is_the_courses(self):
        self.assertEqual(self.run_program(RASTERIZER, "-r", "20").stderr, "")
        pixels = pixels_of(self.folder / "output.png")
        self.assertEqual(set(pixels.values()), {WHITE})
        self.assertLessEqual({(576, 432), (267, 576), (123, 267)}, set(pixels))
        self.assertEqual(self.draw(angle=20, source=RIGHT), pixels)

    def test_bad_input_gets_one_line_and_a_failure(self):
        for flags, words in (("-r abc", "angle"), ("-r 20abc", "angle"), ("-r nan", "angle"), ("-r", "-r"),
                             ("-r 1 absent/a.png", "absent/a.png"), ("-r 1 a.what", "a.what"), ("", "display"),
                             ("-r 1 --axis 0,0,0", "--axis"), ("-r 1 --eye 0,5,0", "parallel"),
                             ("-r 1 --size 9000x9", "8192"), ("-r 1 --fov 180", "--fov"),
                             ("-r 1 --scale 1,2", "--scale"), ("-r 1 --mesh absent.obj", "absent.obj")):
            with self.subTest(flags):
                done = self.run_program(RASTERIZER, *flags.split(), status=None)
                self.assertGreater(done.returncode, 0)
                self.assertRegex(done.stderr, rf"^error: .*{words}.*\n$")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_an_empty_picture_is_explained(self):
        self.draw(source=STARTER)
        self.assertIn("get_projection_matrix still returns the identity", self.said)
        self.assertEqual(self.draw("--translate", "0,0,20"), {})
        self.assertIn("behind the camera", self.said)
        failed = self.run_program(RASTERLAB, "preview", self.write({"a.cpp": BROKEN}), "-r", "0", status=1)
        self.assertIn("trun", failed.stderr)

    def test_flags_move_the_apex_where_it_is_due(self):
        for flags, apex in (("--scale 0.5", (350, 490)), ("--translate 1,0,0", (470, 591)),
                            ("--euler 0,0,90", (108, 350)), ("--eye 0,0,12", (350, 470)), ("--fov 90", (350, 450)),
                            ("--eye 1,0,5 --target 1,0,0", (229, 591)), ("--size 400x200", (200, 168)),
                            ("--ortho", (350, 687))):
            with self.subTest(flags):
                nearest = min(abs(x - apex[0]) + abs(y - apex[1]) for x, y in self.draw(*flags.split()))
                self.assertLessEqual(nearest, 1)

    def test_an_axis_uses_get_rotation(self):
        self.assertEqual({p for p, colour in self.draw("--axis", "0,0,5", angle=20).items() if colour == WHITE},
                         set(self.draw(angle=20)))
        self.draw("--axis", "1,1,0", angle=20, source=NO_BONUS)
        self.assertIn("get_rotation", self.said)

    def test_the_ghost_shows_where_the_picture_is_due(self):
        pixels = self.draw("--ghost", angle=20, source=BEHIND)
        red, green, _ = pixels[267, 576]
        self.assertGreater(green, red)
        self.assertEqual(pixels[432, 123], WHITE)

    def test_hidden_lines_are_removed_and_normals_added(self):
        self.write({"pyramid.obj": "v 0 0 0\nv 90 0 0\nv 0 90 0\nv 30 30 -90\nf 1 2 3\nf 2 1 4\nf 3 2 4\nf 1 3 4\n"}, ".")
        for mesh in ("cube", "sphere", "pyramid.obj"):
            whole = set(self.draw("--mesh", mesh, angle=10))
            front = set(self.draw("--mesh", mesh, "--hidden-lines", angle=10))
            self.assertLess(front, whole)
            self.assertTrue(0.25 < len(front) / len(whole) < 0.85, mesh)
            self.assertGreater(set(self.draw("--mesh", mesh, "--normals", angle=10)), whole)

    def test_the_squash_view_changes_with_the_mistake(self):
        self.assertNotEqual(self.draw("--squash", source=BEHIND), self.draw("--squash", source=RIGHT))

    def test_trace_follows_each_vertex_and_marks_those_outside(self):
        trace = self.run_program(RASTERIZER, "--trace").stdout
        for space in ("model", "world", "view", "clip", "NDC", "screen"):
            self.assertIn(space, trace)
        self.assertRegex(trace, r"591\.421.* 350\.000")
        self.assertNotIn("outside", trace.lower())
        self.assertEqual(self.run_program(RASTERIZER, "--trace", "--translate", "2,0,0").stdout.lower().count("outside"), 1)
