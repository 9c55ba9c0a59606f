// The search for causes, as a program of its own so that it can be confined.
#include "assignment2/causes/propose.hpp"
#include "common/grader/causes/exchange.hpp"

int main() {
    return rasterlab::answer_request(rasterlab::assignment2::propose);
}
