#include "common/viewer/font.hpp"

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include <map>
#include <mutex>
#include <opencv2/core.hpp>
#include <tuple>
#include "common/support/files.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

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
            FT_New_Face(library, reinterpret_cast<const char*>(file), index, &face) == 0;
        return is_open ? face : nullptr;
    }();
    return font;
}

struct Glyph {
    /// How much of each pixel it covers, from 0 to 255.
    cv::Mat cover;
    /// From the pen to its top left corner.
    cv::Point corner;
    /// To the next glyph, in the 64ths of a pixel that FreeType measures in.
    int advance = 0;
};

const Glyph& glyph_of(char32_t character, Font font) {
    // The window writes its status while the picture is being painted.
    static std::mutex in_use;
    const std::lock_guard lock(in_use);
    static std::map<std::tuple<char32_t, int, bool>, Glyph> known;
    FT_Face face = system_font();
    if (face == nullptr) {
        throw UsageError("there is no font to write with. Install one, such as fonts-wqy-microhei");
    }
    const auto [place, is_new] = known.try_emplace({character, font.pixels, font.is_bold});
    if (is_new && FT_Set_Pixel_Sizes(face, 0, font.pixels) == 0 &&
        FT_Load_Char(face, character, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) == 0) {
        FT_GlyphSlotRec& slot = *face->glyph;
        const int thickening = font.is_bold ? 2 * font.pixels : 0;
        FT_Outline_EmboldenXY(&slot.outline, thickening, thickening / 2);
        FT_Render_Glyph(&slot, FT_RENDER_MODE_LIGHT);
        const cv::Mat cover(static_cast<int>(slot.bitmap.rows), static_cast<int>(slot.bitmap.width),
                            CV_8UC1, slot.bitmap.buffer, slot.bitmap.pitch);
        place->second = {cover.clone(),
                         {slot.bitmap_left, -slot.bitmap_top},
                         static_cast<int>(slot.advance.x) + thickening};
    }
    return place->second;
}

void stamp(cv::Mat& image, const Glyph& glyph, cv::Point pen, Colour colour) {
    const cv::Point corner = pen + glyph.corner;
    const cv::Rect shown = cv::Rect(corner, glyph.cover.size()) & cv::Rect({}, image.size());
    for (int y = shown.y; y < shown.y + shown.height; ++y) {
        const unsigned char* cover = glyph.cover.ptr(y - corner.y, shown.x - corner.x);
        unsigned char* channel = image.ptr(y, shown.x);
        for (int x = 0; x < shown.width; ++x) {
            for (const int ink : {colour.blue, colour.green, colour.red}) {
                *channel = static_cast<unsigned char>(*channel + (ink - *channel) * cover[x] / 255);
                ++channel;
            }
        }
    }
}

}  // namespace

Language language_that_shows(Language wanted) {
    const bool shows_chinese = wanted == Language::zh && system_font() != nullptr &&
                               FT_Get_Char_Index(system_font(), U'中') != 0;
    return shows_chinese ? Language::zh : Language::en;
}

int text_width(std::string_view text, Font font) {
    int width = 0;
    for (const char32_t character : characters_of(text)) {
        width += glyph_of(character, font).advance;
    }
    return (width + 63) / 64;
}

void write_text(cv::Mat& image, std::string_view text, cv::Point baseline, Colour colour,
                Font font) {
    int written = 0;
    for (const char32_t character : characters_of(text)) {
        const Glyph& glyph = glyph_of(character, font);
        stamp(image, glyph, baseline + cv::Point((written + 32) / 64, 0), colour);
        written += glyph.advance;
    }
}

}  // namespace rasterlab
