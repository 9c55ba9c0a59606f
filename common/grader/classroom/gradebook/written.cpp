#include "common/grader/classroom/gradebook/written.hpp"

#include <cmath>

#include "common/grader/base/digest.hpp"
#include "common/grader/base/regex.hpp"
#include "common/grader/classroom/roster/names.hpp"

namespace rasterlab {

std::string person_key(const RosterPerson& person) {
    return person.ids.empty() || person.ids[0].empty() ? plain_name(person.name)
                                                       : plain_id(person.ids[0]);
}

Written& written_for(const Gradebook& book, const RosterPerson& person, Record& record) {
    // A worksheet has one column of grades, in whatever language it was downloaded this time.
    if (book.roster.worksheet && record.written.size() == 1) {
        return record.written.begin()->second[person_key(person)];
    }
    const std::string& heading = book.roster.table.header[book.column.value()];
    return record
        .written[plain_name(platform_title(heading).value_or(heading))][person_key(person)];
}

double in_hundredths(double grade) {
    return std::round(grade * 100) / 100;
}

std::string feedback_key(const std::string& html) {
    static const auto markup = regex_of("<[^<>]{0,200}>|&#?\\w{1,8};");
    std::string letters = std::regex_replace(html.substr(0, 20000), markup, "");
    std::erase_if(letters,
                  [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
    return letters.empty() ? "" : sha256_hex(letters).substr(0, 16);
}

}  // namespace rasterlab
