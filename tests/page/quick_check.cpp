// quick_check [--search] FILE... prints what the page would say of each file, as a line of JSON.
#include <iostream>

#include "assignment1/page/requests.hpp"
#include "common/support/files.hpp"

int main(int argc, char** argv) try {
    using namespace rasterlab;
    const bool searches = argc > 1 && std::string(argv[1]) == "--search";
    for (int i = searches ? 2 : 1; i < argc; ++i) {
        const assignment1::Reading reading = assignment1::read_answer(read_file(argv[i]));
        std::cout << json_text(reports_on(reading, searches, Language::en).at("fix")) << std::endl;
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 1;
}
