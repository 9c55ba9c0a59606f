// make_goldens FOLDER: writes what the reference solution returns and draws.
#include <iostream>

#include "assignment1/autograde/goldens.hpp"
#include "assignment1/linked/calls.hpp"
#include "common/student/child_calls.hpp"

int main(int argc, char** argv) try {
    using namespace rasterlab;
    using namespace rasterlab::assignment1;
    if (argc != 2) {
        throw UsageError("name the folder to write to");
    }
    save_goldens(make_goldens(matrix_caller(linked_caller(call_linked))), argv[1]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << "\n";
    return 1;
}
