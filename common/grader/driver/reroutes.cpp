#include <cstdlib>
#include <map>
#include <set>
#include "common/grader/driver/driver.hpp"
#include "common/grader/source/mentions.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::driver {
namespace {

/// The rasterizer's functions, by their loose names, and what each one's first argument goes
/// through.
const std::map<std::string, std::string> kThrough = {
    {"loadpositions", "positions"}, {"loadindices", "indices"}, {"loadcolors", "colours"},
    {"setmodel", "matrix<0>"},      {"setview", "matrix<1>"},   {"setprojection", "matrix<2>"}};

bool may_be_rerouted(const std::string& name) {
    return kThrough.contains(name) || is_one_of(name, {"rasterizer", "mat"}) || names_depths(name);
}

/// The first two arguments where an object of the type is made with at least `fewest`.
void reroute_sizes(const Source& source, const Mention& type, size_t fewest,
                   const std::string& through, std::vector<Rerouted>& reroutes) {
    const std::vector<TokenRange> given = constructor_arguments(source, type);
    if (given.size() >= fewest && is_value(source, given[0]) && is_value(source, given[1])) {
        reroutes.push_back({&source, given[0], through + "<0>"});
        reroutes.push_back({&source, given[1], through + "<1>"});
    }
}

}  // namespace

std::vector<Rerouted> reroutes_in(const Sources& sources) {
    std::vector<Rerouted> reroutes;
    for (const Source* source : sources) {
        for (const Mention& mention : mentions_of(*source, may_be_rerouted)) {
            const std::string name = loose_name(mention.word);
            const bool stands_alone = !mention.is_member && !mention.is_qualified;
            const bool is_set_up = is_one_of(mention.member, {"begin", "resize", "assign"});
            if (mention.is_member && kThrough.contains(name) && !mention.arguments.empty()) {
                reroutes.push_back({source, mention.arguments[0], kThrough.at(name)});
            } else if (name == "rasterizer") {
                reroute_sizes(*source, mention, 2, "side", reroutes);
            } else if (mention.word == "Mat") {
                reroute_sizes(*source, mention, 4, "extent", reroutes);
            } else if (names_depths(name) && stands_alone && is_set_up) {
                reroutes.push_back({source, mention.range(), "depth_buffer"});
            }
        }
    }
    return reroutes;
}

bool may_assume_size(const Sources& sources, const std::vector<Rerouted>& reroutes) {
    for (const Source* source : sources) {
        std::set<size_t> replaced;
        for (const Rerouted& one : reroutes) {
            if (const auto token =
                    one.source == source ? lone_token(*source, one.expression) : std::nullopt) {
                replaced.insert(token->begin);
            }
        }
        for (const Spelled& number : numbers_in(*source)) {
            const double value = std::strtod(std::string(number.text).c_str(), nullptr);
            // Colours end at 255, and 360 is an angle.
            if (value > 256 && value != 360 && !replaced.contains(number.begin)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace rasterlab::driver
