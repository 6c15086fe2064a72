#include "sudoku/print/canvas.h"

#include <cairo-ft.h>

#include <array>
#include <numbers>
#include <stdexcept>

#include "common/text.h"
#include "sudoku/print/loader.h"

namespace qd::sudoku::print {
namespace {

/// The height of capitals and digits in sans-serif fonts, as a part of the size.
constexpr double capitalHeight = 0.727;
constexpr std::string_view ellipsis = "…";

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

/// The installed font nearest to Inter that has the character, or null if there is no font.
Pattern MatchFont(char32_t code, Weight weight) {
  constexpr std::array weights = {FC_WEIGHT_REGULAR, FC_WEIGHT_MEDIUM, FC_WEIGHT_DEMIBOLD};
  const Pattern wish(LOADED(FcNameParse)(reinterpret_cast<const FcChar8*>("Inter,sans-serif")),
                     LOADED(FcPatternDestroy));
  LOADED(FcPatternAddInteger)(wish.get(), FC_WEIGHT, weights[static_cast<int>(weight)]);
  FcCharSet* letters = LOADED(FcCharSetCreate)();
  LOADED(FcCharSetAddChar)(letters, code);
  LOADED(FcPatternAddCharSet)(wish.get(), FC_CHARSET, letters);
  LOADED(FcCharSetDestroy)(letters);
  LOADED(FcConfigSubstitute)(nullptr, wish.get(), FcMatchPattern);
  LOADED(FcDefaultSubstitute)(wish.get());
  FcResult result{};
  return {LOADED(FcFontMatch)(nullptr, wish.get(), &result), LOADED(FcPatternDestroy)};
}

/// The first character of valid UTF-8, and its size.
std::pair<char32_t, std::size_t> FirstCharacter(std::string_view text) {
  FcChar32 code = 0;
  const int size = LOADED(FcUtf8ToUcs4)(reinterpret_cast<const FcChar8*>(text.data()), &code,
                                        static_cast<int>(text.size()));
  return {code, size};
}

}  // namespace

Canvas::Canvas(cairo_surface_t* surface)
    : cairo_(LOADED(cairo_create)(surface), LOADED(cairo_destroy)) {
  // Text keeps its shape and width at every scale, and has no coloured fringe on paper.
  cairo_font_options_t* options = LOADED(cairo_font_options_create)();
  LOADED(cairo_font_options_set_hint_style)(options, CAIRO_HINT_STYLE_NONE);
  LOADED(cairo_font_options_set_hint_metrics)(options, CAIRO_HINT_METRICS_OFF);
  LOADED(cairo_font_options_set_antialias)(options, CAIRO_ANTIALIAS_GRAY);
  LOADED(cairo_set_font_options)(cairo_.get(), options);
  LOADED(cairo_font_options_destroy)(options);
}

void Canvas::Place(double left, double top, double scale) {
  LOADED(cairo_translate)(cairo_.get(), left, top);
  LOADED(cairo_scale)(cairo_.get(), scale, scale);
}

void Canvas::Fill(const Box& box, Colour colour, double radius) {
  Trace(box, colour, radius);
  LOADED(cairo_fill)(cairo_.get());
}

void Canvas::Outline(const Box& box, Colour colour, double thickness, double radius) {
  Trace(box, colour, radius);
  LOADED(cairo_set_line_width)(cairo_.get(), thickness);
  LOADED(cairo_stroke)(cairo_.get());
}

void Canvas::Text(std::string_view text, double x, double middle, const Style& style) {
  if (style.align != Align::Left)
    x -= WidthOf(text, style) / (style.align == Align::Centre ? 2 : 1);
  Use(style.colour);
  LOADED(cairo_set_font_size)(cairo_.get(), style.size);
  LOADED(cairo_move_to)(cairo_.get(), x, middle + style.size * capitalHeight / 2);
  for (const Run& run : RunsOf(text, style.weight)) {
    LOADED(cairo_set_font_face)(cairo_.get(), run.face);
    LOADED(cairo_show_text)(cairo_.get(), run.text.c_str());
  }
  LOADED(cairo_new_path)(cairo_.get());
}

double Canvas::WidthOf(std::string_view text, const Style& style) {
  LOADED(cairo_set_font_size)(cairo_.get(), style.size);
  double width = 0;
  for (const Run& run : RunsOf(text, style.weight)) {
    LOADED(cairo_set_font_face)(cairo_.get(), run.face);
    cairo_text_extents_t extents;
    LOADED(cairo_text_extents)(cairo_.get(), run.text.c_str(), &extents);
    width += extents.x_advance;
  }
  return width;
}

std::string Canvas::Fitted(std::string_view text, const Style& style, double width) {
  const std::string safe = Printable(text);
  const double roomBeforeEllipsis = width - WidthOf(ellipsis, style);
  std::string whole;
  std::size_t kept = 0;
  double used = 0;
  for (std::string_view rest = safe; !rest.empty();) {
    const auto [code, size] = FirstCharacter(rest);
    // Cairo gives up on the whole document at one of Unicode's noncharacters.
    const bool noncharacter = (code & 0xfffe) == 0xfffe || (code >= 0xfdd0 && code <= 0xfdef);
    const std::string_view letter = noncharacter ? "?" : rest.substr(0, size);
    rest.remove_prefix(size);
    used += WidthOf(letter, style);
    if (used > width) return std::string(Trim(whole.substr(0, kept))).append(ellipsis);
    whole += letter;
    if (used <= roomBeforeEllipsis) kept = whole.size();
  }
  return whole;
}

void Canvas::Check() const {
  const cairo_status_t status = LOADED(cairo_status)(cairo_.get());
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw std::runtime_error(std::string("cannot draw the page: ") +
                           LOADED(cairo_status_to_string)(status));
}

void Canvas::Trace(const Box& box, Colour colour, double radius) {
  Use(colour);
  cairo_t* cairo = cairo_.get();
  if (radius == 0) {
    LOADED(cairo_rectangle)(cairo, box.x, box.y, box.width, box.height);
    return;
  }
  constexpr double quarter = std::numbers::pi / 2;
  LOADED(cairo_arc)(cairo, box.Right() - radius, box.Bottom() - radius, radius, 0, quarter);
  LOADED(cairo_arc)(cairo, box.x + radius, box.Bottom() - radius, radius, quarter, 2 * quarter);
  LOADED(cairo_arc)(cairo, box.x + radius, box.y + radius, radius, 2 * quarter, 3 * quarter);
  LOADED(cairo_arc)(cairo, box.Right() - radius, box.y + radius, radius, 3 * quarter, 4 * quarter);
  LOADED(cairo_close_path)(cairo);
}

void Canvas::Use(Colour colour) {
  const auto part = [&](int shift) { return (colour >> shift & 0xff) / 255.0; };
  LOADED(cairo_set_source_rgb)(cairo_.get(), part(16), part(8), part(0));
}

std::vector<Canvas::Run> Canvas::RunsOf(std::string_view text, Weight weight) {
  std::vector<Run> runs;
  while (!text.empty()) {
    const auto [code, size] = FirstCharacter(text);
    cairo_font_face_t* face = FaceFor(code < 0x80 ? '0' : code, weight);
    if (runs.empty() || runs.back().face != face) runs.push_back({face});
    runs.back().text += text.substr(0, size);
    text.remove_prefix(size);
  }
  return runs;
}

cairo_font_face_t* Canvas::FaceFor(char32_t code, Weight weight) {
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
