#include <string>

#include "common/ascii.h"
#include "common/text.h"
#include "common/translate.h"
#include "connect4/board/notation.h"
#include "connect4/formats/page_link.h"
#include "connect4/formats/table.h"

namespace qd::connect4::formats {

std::optional<Board> ReadLink(std::string_view line, const Shape& shape) {
  // What follows moves in the game's own notation is a remark, even if it is a link.
  if (line.empty() || IsDigit(line[0]) || line.starts_with("start")) return std::nullopt;
  if (const Shape named = ShapeInLink(line, shape); named != shape) {
    throw IllegalMove(Tr("the link is for another board: {size}, with {length} in a line",
                         Arg("size", named.SizeName()), Arg("length", named.connect)));
  }
  for (const std::string_view key : {"?pos=", "&pos=", pageKey.data()}) {
    const std::size_t start = line.find(key);
    if (start == std::string_view::npos) continue;
    const std::string_view value = line.substr(start + key.size());
    std::string moves =
        Lowercase(Strip(value.substr(0, value.find_first_of("&# \t")), ".,;\"'>)]"));
    for (std::size_t at = 0; (at = moves.find("%2c", at)) != std::string::npos;) {
      moves.replace(at, 3, 1, ',');
    }
    return ParseMoves(moves, shape);
  }
  if (line.find("://") == std::string_view::npos) return std::nullopt;
  throw IllegalMove(Tr("the link has no position: one would follow ?pos="));
}

}  // namespace qd::connect4::formats
