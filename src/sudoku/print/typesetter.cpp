#include "sudoku/print/typesetter.h"

#include <cairo-ft.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "common/catalogue.h"
#include "common/encoding.h"
#include "scene/fit_lines.h"
#include "sudoku/print/loader.h"

namespace qd::sudoku::print {
namespace {

using scene::Weight;

/// The height of capitals and digits in sans-serif fonts, as a part of the size.
constexpr double capitalHeight = 0.727;

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

/// The installed font nearest to Inter that has the character, or null if there is no font.
Pattern MatchFont(char32_t code, Weight weight) {
  constexpr std::array weights = {FC_WEIGHT_REGULAR, FC_WEIGHT_MEDIUM, FC_WEIGHT_DEMIBOLD,
                                  FC_WEIGHT_BOLD};
  const Pattern wish(LOADED(FcNameParse)(reinterpret_cast<const FcChar8*>("Inter,sans-serif")),
                     LOADED(FcPatternDestroy));
  LOADED(FcPatternAddInteger)(wish.get(), FC_WEIGHT, weights[static_cast<int>(weight)]);
  if (const Catalogue* catalogue = CatalogueInUse(); catalogue != nullptr && code >= 0x80) {
    std::string language = catalogue->Language();
    std::ranges::replace(language, '_', '-');
    LOADED(FcPatternAddString)(wish.get(), FC_LANG,
                               reinterpret_cast<const FcChar8*>(language.c_str()));
  }
  FcCharSet* letters = LOADED(FcCharSetCreate)();
  LOADED(FcCharSetAddChar)(letters, code);
  LOADED(FcPatternAddCharSet)(wish.get(), FC_CHARSET, letters);
  LOADED(FcCharSetDestroy)(letters);
  LOADED(FcConfigSubstitute)(nullptr, wish.get(), FcMatchPattern);
  LOADED(FcDefaultSubstitute)(wish.get());
  FcResult result{};
  return {LOADED(FcFontMatch)(nullptr, wish.get(), &result), LOADED(FcPatternDestroy)};
}

}  // namespace

std::string WithoutNoncharacters(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const auto [code, bytes, wellFormed] = TakeCharacter(text);
    const bool noncharacter = (code & 0xfffe) == 0xfffe || (code >= 0xfdd0 && code <= 0xfdef);
    kept += noncharacter ? "?" : bytes;
  }
  return kept;
}

Typesetter::Typesetter(cairo_t* cairo) : cairo_(cairo) {
  // Text keeps its shape and width at every scale.
  cairo_font_options_t* options = LOADED(cairo_font_options_create)();
  LOADED(cairo_font_options_set_hint_style)(options, CAIRO_HINT_STYLE_NONE);
  LOADED(cairo_font_options_set_hint_metrics)(options, CAIRO_HINT_METRICS_OFF);
  LOADED(cairo_set_font_options)(cairo_, options);
  LOADED(cairo_font_options_destroy)(options);
}

void Typesetter::Set(const scene::Text& text) {
  LOADED(cairo_set_font_size)(cairo_, text.size);
  const scene::Measure widthOf = [&](std::string_view part) { return WidthOf(part, text.weight); };
  double baseline = text.at.y + text.size * capitalHeight / 2;
  for (const std::string& line : scene::FitLines(text, widthOf)) {
    LOADED(cairo_move_to)(cairo_, text.LeftOf(widthOf(line)), baseline);
    for (const Run& run : RunsOf(line, text.weight)) {
      LOADED(cairo_set_font_face)(cairo_, run.face);
      LOADED(cairo_show_text)(cairo_, run.text.c_str());
    }
    baseline += text.size * scene::lineSpacing;
  }
  LOADED(cairo_new_path)(cairo_);
}

double Typesetter::WidthOf(std::string_view text, Weight weight) {
  double width = 0;
  for (const Run& run : RunsOf(text, weight)) {
    LOADED(cairo_set_font_face)(cairo_, run.face);
    cairo_text_extents_t extents;
    LOADED(cairo_text_extents)(cairo_, run.text.c_str(), &extents);
    width += extents.x_advance;
  }
  return width;
}

std::vector<Typesetter::Run> Typesetter::RunsOf(std::string_view text, Weight weight) {
  std::vector<Run> runs;
  const std::string settable = WithoutNoncharacters(text);
  for (text = settable; !text.empty();) {
    const auto [code, bytes, wellFormed] = TakeCharacter(text);
    cairo_font_face_t* face = FaceFor(code < 0x80 ? '0' : code, weight);
    if (runs.empty() || runs.back().face != face) runs.push_back({face});
    runs.back().text += bytes;
  }
  return runs;
}

cairo_font_face_t* Typesetter::FaceFor(char32_t code, Weight weight) {
  Face& face = faces_[{code, weight}];
  if (!face) {
    const Pattern font = MatchFont(code, weight);
    if (!font) throw std::runtime_error("cannot draw the page: no font is installed");
    face = Face(LOADED(cairo_ft_font_face_create_for_pattern)(font.get()),
                LOADED(cairo_font_face_destroy));
  }
  return face.get();
}

}  // namespace qd::sudoku::print
