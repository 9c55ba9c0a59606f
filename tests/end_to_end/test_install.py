"""The installed package, and the libraries as another CMake project gets them."""
import shutil

from support import BUILD, EXAMPLES, Case

PROGRAM = """
#include "common/math/transform.hpp"
#include "rasterizer.hpp"
int main() {
    rst::rasterizer r(8, 8);
    r.set_model(rasterlab::rotation_z(180));
    r.draw(r.load_positions({{0.9, 0.9, 0}, {0.9, 0.5, 0}, {0.5, 0.9, 0}}), r.load_indices({{0, 1, 2}}), rst::Primitive::Triangle);
    return r.frame_buffer()[7 * 8] == Vector3f(255, 255, 255) ? 0 : 1;
}
"""


class Install(Case):
    def build_and_run_consumer(self, finding, *flags):
        project = self.write({"main.cpp": PROGRAM, "CMakeLists.txt": f"""
            cmake_minimum_required(VERSION 3.22)
            project(consumer CXX)
            {finding}
            add_executable(consumer main.cpp)
            target_link_libraries(consumer rasterlab::math rasterlab::render)"""})
        self.run_program("cmake", "-S", project, "-B", "build", *flags)
        self.run_program("cmake", "--build", "build", "--parallel", "2")
        self.run_program("build/consumer")

    def test_the_debian_package_works_wherever_it_is_unpacked(self):
        self.run_program("cpack", "-G", "DEB", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        package, = self.folder.glob("*.deb")
        self.assertIn("libeigen3-dev", self.run_program("dpkg-deb", "--field", package, "Depends").stdout)
        self.run_program("dpkg-deb", "--extract", package, "moved")
        self.rasterlab = self.folder / "moved/usr/bin/rasterlab"
        self.assertNotIn(bytes(BUILD / "share"), self.rasterlab.read_bytes())
        self.assertEqual(self.grade(EXAMPLES)["right-lecture"]["score"], "35")
        self.run_program(self.rasterlab, "preview", EXAMPLES / "right-lecture", "-r", "20")
        self.run_program(self.rasterlab, "handout", "--out", "handout.zip")

    def test_find_package(self):
        self.run_program("cmake", "--install", BUILD, "--prefix", "installed")
        moved = (self.folder / "installed").rename(self.folder / "moved")
        self.build_and_run_consumer("find_package(rasterlab 1.0 REQUIRED)", f"-DCMAKE_PREFIX_PATH={moved}")

    def test_fetch_content(self):
        repository = shutil.copytree(BUILD / "share/rasterlab", self.folder / "repository")
        for command in ("init -b main", "add .", "-c user.name=test -c user.email=test@example.org commit -m Test"):
            self.run_program("git", *command.split(), cwd=repository)
        self.build_and_run_consumer(f"""include(FetchContent)
            FetchContent_Declare(rasterlab GIT_REPOSITORY "{repository.as_uri()}" GIT_TAG main)
            FetchContent_MakeAvailable(rasterlab)""")
