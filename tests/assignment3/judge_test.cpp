// The judge, on the solution and on changes to what it is given or returns, with many seeds.
#include <gtest/gtest.h>

#include <random>

#include "assignment3/autograde/examine.hpp"
#include "assignment3/judge/pictures/spheres.hpp"
#include "assignment3/judge/terms.hpp"
#include "assignment3/linked/calls.hpp"
#include "assignment3/linked/shader_calls.hpp"
#include "common/grader/base/install.hpp"
#include "common/grader/base/png.hpp"
#include "common/student/child_calls.hpp"
#include "tests/support/rounds.hpp"

namespace rasterlab::assignment3 {
namespace {

/// The solution, with each number that one function returns passed through `change`.
Work solution_with(const std::string& function, const std::function<float(float)>& change) {
    return work_in_handout([=](const std::string& name, const std::vector<Call>& calls) {
        std::optional<RunEnd> end = linked_caller(call_linked)(name, calls);
        for (std::vector<float>& result : end->results) {
            const size_t first = name == kInterpolation ? 0 : rasterlab_probe::kRemarks;
            for (size_t i = first; name == function && i < result.size(); ++i) {
                result[i] = change(result[i]);
            }
        }
        return end;
    });
}

Strings ids_of(const Work& work, std::uint32_t seed) {
    Strings ids;
    for (const Finding& finding : assess(work, seed).evidence.findings) {
        ids.push_back(finding.id);
    }
    return ids;
}

TEST(ShadingJudge, NoSeedFindsFaultWithTheSolutionOrMissesAMistake) {
    for (std::uint32_t seed = 0; seed < rounds(4); ++seed) {
        SCOPED_TRACE(seed);
        EXPECT_EQ(ids_of(solution_with("", {}), seed), Strings());
        EXPECT_EQ(ids_of(solution_with(kPhong, [](float level) { return level / 255; }), seed),
                  Strings{"light.range"});
        EXPECT_EQ(ids_of(solution_with(kTexture, [](float level) { return level - 12.75F; }), seed),
                  Strings{"light.ambient_missing"});
        EXPECT_EQ(ids_of(solution_with(kPhong, [](float level) { return level * 1.2F; }), seed),
                  Strings{"light.wrong"});
    }
}

TEST(ShadingJudge, NoSeedGivesANormalWithoutATangent) {
    for (std::uint32_t seed = 0; seed < 600; ++seed) {
        for (const Site& site : make_sites(seed)) {
            EXPECT_TRUE(std::ranges::all_of(site.normals, [](const Vec& normal) {
                return std::abs(normal[1]) < 0.9995F && is_near(length(normal), 1);
            })) << seed;
        }
    }
}

TEST(ShadingJudge, RandomResultsLosePointsOnlyInTheirOwnItem) {
    std::mt19937 dice(3);
    constexpr std::array<float, 6> kOdd = {0, NAN, INFINITY, -INFINITY, 1e30F, -1};
    for (std::uint32_t round = 0; round < rounds(12); ++round) {
        const Part& part = kParts[round % kParts.size()];
        const bool is_odd = round / kParts.size() % 2 == 1;
        const Work work = solution_with(part.function, [&](float) {
            return is_odd ? kOdd[dice() % kOdd.size()] : static_cast<float>(dice() % 255);
        });
        std::set<std::string> losers;
        for (const Check& check : assess(work, round).evidence.checks) {
            for (const std::string& id : check.lost_to) {
                losers.insert(check.item);
                EXPECT_TRUE(has(finding_ids(), id)) << id;
            }
        }
        EXPECT_EQ(losers, std::set<std::string>{part.item}) << "round " << round;
    }
}

TEST(ShadingGoldens, AreWhatTheSolutionDrawsAndSoAreTheLessons) {
    for (const Motif& motif : all_motifs()) {
        const ColourImage drawn = picture_of(solution_with("", {}), motif).value();
        for (const char* folder : {kGoldenFolder, "assignment3/lesson/pictures"}) {
            const ColourImage kept =
                decode_colour_png(read_file(data_path(folder) / (motif.golden() + ".png")));
            ASSERT_EQ(kept.pixels.size(), drawn.pixels.size());
            int differing = 0;
            for (size_t i = 0; i < kept.pixels.size(); ++i) {
                differing += std::abs(kept.pixels[i].red - drawn.pixels[i].red) +
                                         std::abs(kept.pixels[i].blue - drawn.pixels[i].blue) >
                                     2
                                 ? 1
                                 : 0;
            }
            // Another compiler may round a few pixels into the next texel.
            EXPECT_LT(differing, 10) << folder << "/" << motif.golden() << " is stale";
        }
    }
}

}  // namespace
}  // namespace rasterlab::assignment3
