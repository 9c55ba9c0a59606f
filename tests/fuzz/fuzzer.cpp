// libFuzzer's way in. The environment variable KIND says which reader to try.
#include <cstdint>

#include "common/support/strings.hpp"
#include "tests/fuzz/readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    rasterlab::read_as(rasterlab::environment_or("KIND", "source"), {bytes, bytes + count});
    return 0;
}
