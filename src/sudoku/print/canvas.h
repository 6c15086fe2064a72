#pragma once

#include <cairo.h>

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace qd::sudoku::print {

/// A rectangle, in points from the top left of the page.
struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  double Right() const { return x + width; }
  double Bottom() const { return y + height; }
};

/// 0xRRGGBB.
using Colour = std::uint32_t;

enum class Weight : std::uint8_t { Regular, Medium, Bold };

/// Which part of a text is at the place given.
enum class Align : std::uint8_t { Left, Centre, Right };

/// How text is set.
struct Style {
  double size = 10;
  Weight weight = Weight::Regular;
  Colour colour = 0;
  Align align = Align::Left;
};

/// The few kinds of drawing that a page needs, on a cairo surface.
class Canvas {
 public:
  explicit Canvas(cairo_surface_t* surface);

  /// Maps the page's points to the surface.
  void Place(double left, double top, double scale);
  void Fill(const Box& box, Colour colour, double radius = 0);
  void Outline(const Box& box, Colour colour, double thickness, double radius = 0);
  /// Sets a line of text with its capitals and digits centred on `middle`. A character that the
  /// main font lacks comes from a font that has it.
  void Text(std::string_view text, double x, double middle, const Style& style);
  double WidthOf(std::string_view text, const Style& style);
  /// Someone's own text as it can be set within a width, cut with an ellipsis if need be.
  std::string Fitted(std::string_view text, const Style& style, double width);
  /// Throws std::runtime_error if any drawing has failed.
  void Check() const;

 private:
  using Face = std::shared_ptr<cairo_font_face_t>;

  /// Characters that one font can set.
  struct Run {
    cairo_font_face_t* face;
    std::string text;
  };

  void Trace(const Box& box, Colour colour, double radius);
  void Use(Colour colour);
  std::vector<Run> RunsOf(std::string_view text, Weight weight);
  cairo_font_face_t* FaceFor(char32_t code, Weight weight);

  std::unique_ptr<cairo_t, void (*)(cairo_t*)> cairo_;
  std::map<std::pair<char32_t, Weight>, Face> faces_;
};

}  // namespace qd::sudoku::print
