// The search for causes, as a program of its own so that it can be confined.
#include "assignment3/causes/suspects.hpp"
#include "common/grader/causes/exchange.hpp"

int main() {
    return rasterlab::answer_request(rasterlab::assignment3::propose);
}
