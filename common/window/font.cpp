#include "common/window/font.hpp"

#include <opencv2/imgproc.hpp>

#ifdef RASTERLAB_HAS_FREETYPE
#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#endif

namespace rasterlab {
namespace {

constexpr int kFont = cv::FONT_HERSHEY_SIMPLEX;
constexpr double kFontScale = 0.45;
constexpr int kWideCharacterPixels = 14;

bool is_ascii(const std::string& text) {
    return static_cast<unsigned char>(text[0]) < 0x80;
}

/// Stretches of ASCII, and each other character alone.
std::vector<std::string> runs_of(const std::string& text) {
    std::vector<std::string> runs;
    for (const std::string& character : characters_of(text)) {
        if (runs.empty() || !is_ascii(runs.back()) || !is_ascii(character)) {
            runs.emplace_back();
        }
        runs.back() += character;
    }
    return runs;
}

int run_width(const std::string& run) {
    return is_ascii(run) ? cv::getTextSize(run, kFont, kFontScale, 1, nullptr).width
                         : kWideCharacterPixels;
}

#ifdef RASTERLAB_HAS_FREETYPE
/// Null if no installed font has Chinese. It stays open until the program ends.
FT_Face chinese_font() {
    static FT_Face font = []() -> FT_Face {
        FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:lang=zh-cn"));
        FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        FcResult result = FcResultMatch;
        const FcPattern* match = FcFontMatch(nullptr, wanted, &result);
        FcPatternDestroy(wanted);
        FcChar8* file = nullptr;
        int index = 0;
        FT_Library library = nullptr;
        FT_Face face = nullptr;
        const bool is_open =
            match != nullptr && FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch &&
            FcPatternGetInteger(match, FC_INDEX, 0, &index) == FcResultMatch &&
            FT_Init_FreeType(&library) == 0 &&
            FT_New_Face(library, reinterpret_cast<const char*>(file), index, &face) == 0 &&
            FT_Set_Pixel_Sizes(face, 0, kWideCharacterPixels) == 0;
        return is_open && FT_Get_Char_Index(face, U'中') != 0 ? face : nullptr;
    }();
    return font;
}

void write_wide(cv::Mat& image, const std::string& character, cv::Point baseline,
                const cv::Vec3b& colour) {
    FT_Face font = chinese_font();
    FcChar32 code = '?';
    FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(character.data()), &code,
                 static_cast<int>(character.size()));
    if (font == nullptr || FT_Load_Char(font, code, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP) != 0) {
        return;
    }
    const FT_Bitmap& glyph = font->glyph->bitmap;
    const cv::Point corner =
        baseline + cv::Point(font->glyph->bitmap_left, -font->glyph->bitmap_top);
    for (int y = 0; y < static_cast<int>(glyph.rows); ++y) {
        for (int x = 0; x < static_cast<int>(glyph.width); ++x) {
            if (const cv::Point at = corner + cv::Point(x, y);
                at.inside({0, 0, image.cols, image.rows})) {
                const double cover = glyph.buffer[y * glyph.pitch + x] / 255.0;
                image.at<cv::Vec3b>(at) = image.at<cv::Vec3b>(at) * (1 - cover) + colour * cover;
            }
        }
    }
}
#else
const void* chinese_font() {
    return nullptr;
}

void write_wide(cv::Mat& /*image*/, const std::string& /*character*/, cv::Point /*baseline*/,
                const cv::Vec3b& /*colour*/) {}
#endif

}  // namespace

Language language_that_shows(Language wanted) {
    return wanted == Language::zh && chinese_font() != nullptr ? Language::zh : Language::en;
}

std::vector<std::string> characters_of(const std::string& text) {
    std::vector<std::string> characters;
    for (const char byte : text) {
        if (characters.empty() || (static_cast<unsigned char>(byte) & 0xc0U) != 0x80) {
            characters.emplace_back();
        }
        characters.back() += byte;
    }
    return characters;
}

int text_width(const std::string& text) {
    int width = 0;
    for (const std::string& run : runs_of(text)) {
        width += run_width(run);
    }
    return width;
}

void write_text(cv::Mat& image, const std::string& text, cv::Point baseline,
                const cv::Vec3b& colour) {
    for (const std::string& run : runs_of(text)) {
        if (is_ascii(run)) {
            cv::putText(image, run, baseline, kFont, kFontScale, cv::Scalar(colour), 1,
                        cv::LINE_AA);
        } else {
            write_wide(image, run, baseline, colour);
        }
        baseline.x += run_width(run);
    }
}

}  // namespace rasterlab
