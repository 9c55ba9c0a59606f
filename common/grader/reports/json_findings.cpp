#include "common/grader/reports/json.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {

Json findings_json(const Result& result, Language language) {
    Json list = Json::array();
    for (const Finding& finding : result.evidence.findings) {
        list.push_back({{"id", finding.id},
                        {"message", finding_message(finding, language)},
                        {"waived", result.waived.contains(finding.id)}});
    }
    return list;
}

Json causes_json(const Evidence& evidence, Language language) {
    Json list = Json::array();
    for (const Cause& cause : evidence.causes) {
        Json lines = Json::array();
        for (const QuotedLine& line : cause.lines) {
            lines.push_back(line.number);
        }
        list.push_back({{"id", cause.id},
                        {"function", cause.function},
                        {"file", cause.file},
                        {"lines", lines},
                        {"explains", cause.explains},
                        {"together_with", cause.together_with},
                        {"verified", cause.verified},
                        {"message", cause.message.in(language)},
                        {"fix", join(cause.fix, "\n")}});
    }
    return list;
}

}  // namespace rasterlab
