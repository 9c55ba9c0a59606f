#include "common/viewer/meshes/obj.hpp"
#include "tests/support/files.hpp"

namespace rasterlab {
namespace {

const std::string kSquare = "v 0 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\n";

Mesh read_obj(const std::string& text) {
    const Scratch folder;
    return load_obj(write_files(folder, {{"mesh.obj", text}}));
}

TEST(Mesh, ShapesAreClosedAndFaceOutwards) {
    for (const Mesh& mesh : {make_cube(), make_sphere(12, 6)}) {
        EXPECT_EQ(mesh.positions.size() + mesh.triangles.size(), mesh.edges.size() + 2);
        const std::vector<Eigen::Vector3f> normals = vertex_normals(mesh);
        for (size_t i = 0; i < normals.size(); ++i) {
            EXPECT_GT(normals[i].dot(mesh.positions[i].normalized()), 0.9F) << "vertex " << i;
        }
    }
}

TEST(Mesh, FittingCentresAndScales) {
    const Mesh mesh = fitted(read_obj(kSquare + "f 1 2 3 4\n"), std::sqrt(2.0F));
    EXPECT_TRUE(mesh.positions[0].isApprox(Eigen::Vector3f(-1, -1, 0)));
    EXPECT_TRUE(mesh.positions[2].isApprox(Eigen::Vector3f(1, 1, 0)));
}

TEST(Obj, ExportersSpellingsGiveTheSameMesh) {
    const Mesh plain = read_obj(kSquare + "f 1 2 3\nf 1 3 4\n");
    for (const std::string& text :
         {kSquare + "f 1 2 3 4", kSquare + "f -4 -3 -2 -1\n",
          "mtllib gone.mtl\n" + kSquare + "vt 0 0\nvn 0 0 1\nusemtl x\nf 1/1/1 2/1/1 3/1/1 4/1/1\n",
          std::string("\xEF\xBB\xBFv 0 0 0\r\nv\t4e0 0 0\r\n\r\nv 4. 4 0 1 0 0\r\n v 0 4 0\r\nf 1 "
                      "2 3 4\r\n"),
          std::string("v 0 0 0\rv 4 0 0\rv 4 4 0\rv 0 4 0\rf 1 2 3 4\r")}) {
        const Mesh mesh = read_obj(text);
        EXPECT_EQ(mesh.positions, plain.positions) << text;
        EXPECT_EQ(mesh.edges, plain.edges) << text;
    }
}

TEST(Obj, ABrokenFileIsRefusedWithItsCause) {
    const auto complaint = [](const std::string& text) {
        return complaint_of([&] { read_obj(text); });
    };
    EXPECT_SAYS(complaint(kSquare), "no faces");
    EXPECT_SAYS(complaint(kSquare + "f 1 2 9\n"), "vertex 9");
    EXPECT_SAYS(complaint(kSquare + "v 1,5 0 0\nf 1 2 3\n"), "line 5");
    EXPECT_SAYS(complaint("v 0 0 0\rv nan 0 0\r"), "line 2");
    EXPECT_SAYS(complaint(std::string("v\0 \0", 4)), "binary");
    EXPECT_SAYS(complaint_of([] { load_obj("absent.obj"); }), "no such file");
}

}  // namespace
}  // namespace rasterlab
