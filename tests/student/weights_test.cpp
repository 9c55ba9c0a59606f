#include <gtest/gtest.h>

#include "common/student/verdict.hpp"
#include "common/support/strings.hpp"
#include "tests/support/files.hpp"

namespace rasterlab {
namespace {

Weights weights_in(const std::string& text) {
    const Scratch folder;
    write_file(folder.path() / "weights.toml", text);
    return read_weights(folder.path() / "weights.toml");
}

TEST(Weights, EveryKeyIsReadWithEitherLineEnd) {
    for (const std::string end : {"\n", "\r\n"}) {
        const Weights weights = weights_in(
            join({"# A comment", "format = 1", "slip_share = 0.25", "has_bonus = false",
                  "points.model = 1e-05", "note_penalties.angle_axis = 2",
                  R"(conventions.depth = ["lecture", "opengl"])", R"(waived = ["a.b"])", ""},
                 end));
        EXPECT_EQ(weights.slip_share, 0.25);
        EXPECT_FALSE(weights.has_bonus);
        EXPECT_EQ(weights.points, (std::map<std::string, double>{{"model", 1e-5}}));
        EXPECT_EQ(weights.note_penalties.at("angle_axis"), 2);
        EXPECT_EQ(weights.conventions, (Conventions{{"depth", {"lecture", "opengl"}}}));
        EXPECT_EQ(weights.waived, std::set<std::string>{"a.b"});
    }
}

TEST(Weights, ADamagedFileIsNamedAndGivesNoScore) {
    const std::string rest = "slip_share = 0.5\nhas_bonus = true\npoints.model = 5\n";
    EXPECT_NO_THROW(weights_in("format = 1\n" + rest));
    for (const char* start : {"", "format = 2\n", "format = 1\npoints.scene = five\n",
                              "format = 1\npionts.scene = 5\n"}) {
        EXPECT_THROW(weights_in(start + rest), std::runtime_error) << start;
    }
    EXPECT_THROW(weights_in("format = 1\npoints.model = 5\n"), std::runtime_error);
}

}  // namespace
}  // namespace rasterlab
