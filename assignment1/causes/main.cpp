// The search for causes, as a program of its own so that it can be confined.
#include "common/grader/causes/exchange.hpp"
#include "common/grader/repair/matrices/propose.hpp"

int main() {
    return rasterlab::answer_request(rasterlab::matrices::propose);
}
