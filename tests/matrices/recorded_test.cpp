// The judge, on the matrices that real solutions returned. recorded.json says where they are from.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "common/judging/matrices/judge.hpp"
#include "common/support/files.hpp"

namespace rasterlab::matrices {
namespace {

Answer recorded_answer(const nlohmann::json& inputs, const nlohmann::json& matrices) {
    Answer answer{{}, matrices.is_null() ? Outcome::missing : Outcome::returned};
    for (size_t i = 0; i < matrices.size(); ++i) {
        Sample& sample = answer.samples.emplace_back();
        sample.arguments = inputs[i].is_number() ? about_z(inputs[i]) : inputs[i].get<Arguments>();
        for (int entry = 0; entry < 16; ++entry) {
            const nlohmann::json& number = matrices[i][entry];
            sample.matrix(entry / 4, entry % 4) = number.is_number() ? number.get<float>() : NAN;
        }
    }
    return answer;
}

TEST(Judge, AgreesWithTheLabelsOfRecordedSolutions) {
    const auto recorded =
        nlohmann::json::parse(read_file(RASTERLAB_TESTS "/matrices/recorded.json"));
    ASSERT_EQ(recorded["submissions"].size(), 86U);
    for (const nlohmann::json& solution : recorded["submissions"]) {
        std::set<std::string> found;
        for (const Function function : kFunctions) {
            const std::string name = short_name(function);
            for (const Finding& finding :
                 judge(function, recorded_answer(recorded["inputs"][name], solution[name]))) {
                found.insert(finding.id);
            }
        }
        EXPECT_EQ(found, solution["findings"].get<std::set<std::string>>())
            << solution["id"].dump();
    }
}

}  // namespace
}  // namespace rasterlab::matrices
