#include "sudoku/print/heading.h"

#include <array>

#include "common/ascii.h"
#include "common/encoding.h"
#include "scene/fit_lines.h"

namespace qd::sudoku::print {
namespace {

/// A generous width for a character in bold sans-serif type, as a part of the size. Pages are laid
/// out before any painter has chosen its fonts.
double GenerousWidth(char32_t code) {
  constexpr char32_t firstWideScript = 0x1100;
  if (code >= firstWideScript) return 1.25;
  if (code >= 0x80) return 0.9;
  const auto letter = static_cast<char>(code);
  if (IsOneOf(letter, " !',.:;Iijl|")) return 0.36;
  if (IsOneOf(letter, "()-/frt")) return 0.48;
  if (IsOneOf(letter, "%@MWmw")) return 1.1;
  return letter >= 'a' && letter <= 'z' ? 0.68 : 0.8;
}

std::vector<std::string> BreakTitle(const std::string& title, double room, double size, int lines) {
  return scene::FitLines({.text = title, .room = room, .lines = lines},
                         [size](std::string_view part) {
                           double width = 0;
                           while (!part.empty())
                             width += size * GenerousWidth(TakeCharacter(part).code);
                           return width;
                         });
}

}  // namespace

int CountLines(const std::string& words, double room, double size) {
  constexpr double regularToBold = 0.86;
  constexpr int mostLines = 200;
  return static_cast<int>(BreakTitle(words, room, size * regularToBold, mostLines).size());
}

Heading FitHeading(const std::string& title, double room) {
  struct Setting {
    double size;
    int lines;
  };
  constexpr auto settings = std::to_array<Setting>(
      {{20, 1}, {18, 1}, {16, 1}, {16, 2}, {14, 2}, {12, 2}, {12, 3}, {10, 3}, {9, 4}});
  for (const auto [size, most] : settings) {
    Heading heading{size, BreakTitle(title, room, size, most + 1)};
    if (std::ssize(heading.lines) <= most) return heading;
  }
  const auto [size, most] = settings.back();
  return {size, BreakTitle(title, room, size, most)};
}

}  // namespace qd::sudoku::print
