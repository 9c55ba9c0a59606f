// A quick, seeded stand-in for scripts/fuzz.sh: the same readers and samples, damaged at random.
#include "tests/fuzz/readers.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "common/support/files.hpp"

namespace rasterlab {
namespace {

std::string damaged(std::string text, std::mt19937& dice) {
    constexpr std::string_view kTelling = "(){}[]<>,;:#\"'\\/*-.=0129 \n\t\xff";
    for (int changes = 1 + static_cast<int>(dice() % 4); changes > 0 && !text.empty(); --changes) {
        const size_t at = dice() % text.size();
        const size_t length = 1 + dice() % 12;
        switch (dice() % 4) {
            case 0:
                text.erase(at, length);
                break;
            case 1:
                text.insert(at, text.substr(dice() % text.size(), length));
                break;
            case 2:
                text[at] = kTelling[dice() % kTelling.size()];
                break;
            default:
                text.resize(dice() % 4 == 0 ? at : text.size());
        }
    }
    return text;
}

class Readers : public testing::TestWithParam<const char*> {};

TEST_P(Readers, TakeOrRefuseDamagedSamples) {
    const fs::path folder = fs::path(RASTERLAB_TESTS) / "fuzz/samples" / GetParam();
    const std::set<fs::path> samples(fs::directory_iterator(folder), {});
    ASSERT_FALSE(samples.empty());
    std::mt19937 dice(21);
    for (const fs::path& sample : samples) {
        for (size_t round = 0; round < 300 / samples.size(); ++round) {
            const std::string bytes =
                round == 0 ? read_file(sample) : damaged(read_file(sample), dice);
            ASSERT_NO_THROW(read_as(GetParam(), bytes)) << testing::PrintToString(bytes);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Fuzzed, Readers,
                         testing::Values("source", "table", "date", "name", "rubric"));

}  // namespace
}  // namespace rasterlab
