#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "terminal/ui/geometry.h"
#include "terminal/ui/style.h"

namespace qd::terminal {

/// What one character cell shows.
struct Glyph {
  /// 0 in the right half of a wide character.
  char32_t character = U' ';
  /// A combining character on top of it, or 0.
  char32_t accent = 0;
  Style style;

  bool operator==(const Glyph&) const = default;
};

/// Where a text goes in a row that is wider than it.
enum class Align : std::uint8_t { Left, Centre, Right };

/// A plain grid of character cells. What falls outside it is dropped.
class Canvas {
 public:
  Canvas() = default;
  Canvas(Size size, const Abilities& abilities);

  /// Draws a character that is one column wide.
  void Put(Point at, char32_t character, Style style = {});
  void Fill(Rect area, char32_t character = U' ', Style style = {});
  /// Writes any bytes as harmless text in the first row of the area, with an ellipsis if they are
  /// too long. Returns the columns used.
  int Write(Rect area, std::string_view text, Style style = {}, Align align = Align::Left);
  /// Copies another canvas, which holds no wide character, onto this one.
  void Copy(Point to, const Canvas& other);
  /// Turns all text and lines grey, so that what is drawn next stands out.
  void Fade();

  Rect Bounds() const { return {0, 0, size_.width, size_.height}; }
  const Abilities& Able() const { return abilities_; }
  /// A blank for a point outside.
  Glyph At(Point point) const { return Bounds().Has(point) ? glyphs_[Index(point)] : Glyph(); }
  /// Its characters as lines of UTF-8.
  std::string Text() const;

 private:
  std::size_t Index(Point point) const { return point.y * size_.width + point.x; }
  void Set(Point at, const Glyph& glyph);

  Size size_;
  Abilities abilities_;
  std::vector<Glyph> glyphs_;
};

}  // namespace qd::terminal
