#include "common/viewer/font.hpp"

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>

#include <map>
#include <opencv2/core.hpp>
#include "common/support/files.hpp"

namespace rasterlab {
namespace {

constexpr int kFontPixels = 14;

/// The sans-serif font that covers Chinese best, or null. It stays open until the program ends.
FT_Face system_font() {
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
            FT_Set_Pixel_Sizes(face, 0, kFontPixels) == 0;
        return is_open ? face : nullptr;
    }();
    return font;
}

struct Glyph {
    /// How much of each pixel it covers, from 0 to 255.
    cv::Mat cover;
    /// From the pen to its top left corner, and to the next glyph.
    cv::Point corner;
    int advance = 0;
};

const Glyph& glyph_of(char32_t character) {
    static std::map<char32_t, Glyph> known;
    FT_Face font = system_font();
    if (font == nullptr) {
        throw UsageError("there is no font to write with. Install one, such as fonts-wqy-microhei");
    }
    const auto [place, is_new] = known.try_emplace(character);
    if (is_new && FT_Load_Char(font, character,
                               FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) == 0) {
        const FT_GlyphSlotRec& slot = *font->glyph;
        const cv::Mat cover(static_cast<int>(slot.bitmap.rows), static_cast<int>(slot.bitmap.width),
                            CV_8UC1, slot.bitmap.buffer, slot.bitmap.pitch);
        // FreeType measures in 64ths of a pixel.
        place->second = {cover.clone(),
                         {slot.bitmap_left, -slot.bitmap_top},
                         static_cast<int>(slot.advance.x / 64)};
    }
    return place->second;
}

}  // namespace

Language language_that_shows(Language wanted) {
    const bool shows_chinese = wanted == Language::zh && system_font() != nullptr &&
                               FT_Get_Char_Index(system_font(), U'中') != 0;
    return shows_chinese ? Language::zh : Language::en;
}

int text_width(std::u32string_view text) {
    int width = 0;
    for (const char32_t character : text) {
        width += glyph_of(character).advance;
    }
    return width;
}

void write_text(cv::Mat& image, std::u32string_view text, cv::Point baseline,
                const cv::Vec3b& colour) {
    for (const char32_t character : text) {
        const Glyph& glyph = glyph_of(character);
        const cv::Point corner = baseline + glyph.corner;
        const cv::Rect shown = cv::Rect(corner, glyph.cover.size()) & cv::Rect({}, image.size());
        for (int i = 0; i < shown.area(); ++i) {
            const cv::Point at = shown.tl() + cv::Point(i % shown.width, i / shown.width);
            const double cover = glyph.cover.at<unsigned char>(at - corner) / 255.0;
            image.at<cv::Vec3b>(at) = image.at<cv::Vec3b>(at) * (1 - cover) + colour * cover;
        }
        baseline.x += glyph.advance;
    }
}

}  // namespace rasterlab
