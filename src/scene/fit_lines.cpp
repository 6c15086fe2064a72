#include "scene/fit_lines.h"

#include "common/encoding.h"
#include "common/line_break.h"
#include "common/text.h"

namespace qd::scene {
namespace {

constexpr std::string_view ellipsis = "…";

/// How many bytes from the start of a text fit in the room, in whole characters.
std::size_t FittingBytes(std::string_view text, double room, const Measure& widthOf) {
  std::size_t end = 0;
  while (end < text.size()) {
    const std::string_view character = FirstCharacter(text.substr(end)).bytes;
    room -= widthOf(character);
    if (room < 0) break;
    end += character.size();
  }
  return end;
}

}  // namespace

std::vector<std::string> FitLines(const Text& text, const Measure& widthOf) {
  if (text.room <= 0) return {text.text};
  std::vector<std::string> lines;
  for (std::string_view rest = text.text; !rest.empty();) {
    std::size_t end = FittingBytes(rest, text.room, widthOf);
    if (end < rest.size()) {
      if (std::ssize(lines) + 1 >= text.lines) {
        end = FittingBytes(rest, text.room - widthOf(ellipsis), widthOf);
        lines.push_back(std::string(Trim(rest.substr(0, end))).append(ellipsis));
        break;
      }
      end = LineEnd(rest, end);
    }
    lines.emplace_back(rest.substr(0, end));
    rest = Trim(rest.substr(end));
  }
  return lines;
}

}  // namespace qd::scene
