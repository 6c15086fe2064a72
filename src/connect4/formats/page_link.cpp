#include "connect4/formats/page_link.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/text.h"
#include "common/translate.h"
#include "connect4/board/notation.h"
#include "connect4/formats/reader.h"

namespace qd::connect4 {

std::string PageFragment(const Board& board) {
  const Shape& shape = board.GetShape();
  std::string fragment = std::string(pageKey) + FormatMoves(board);
  if (shape == Shape()) return fragment;
  return fmt::format("{}&size={}&connect={}", fragment, shape.SizeName(), shape.connect);
}

Shape ShapeInLink(std::string_view link, const Shape& otherwise) {
  const std::size_t fragment = link.find(pageKey);
  if (fragment == std::string_view::npos) return otherwise;
  std::string size = otherwise.SizeName();
  std::int64_t connect = otherwise.connect;
  for (const std::string_view part : Split(link.substr(fragment), '&')) {
    const std::string_view value = part.substr(part.find('=') + 1);
    if (part.starts_with("size=")) size = value;
    if (!part.starts_with("connect=")) continue;
    connect = ParseInteger(value).value_or(-1);
    if (connect < 0 || !std::in_range<int>(connect)) {
      throw IllegalMove(Tr("{text} is not the length of a line", Arg("text", Quoted(value))));
    }
  }
  try {
    return Shape::Parse(size, static_cast<int>(connect));
  } catch (const std::invalid_argument& refusal) {
    throw IllegalMove(refusal.what());
  }
}

Board ReadPageLink(std::string_view link) {
  // An address keeps the fragment from being taken for a comment.
  const std::string whole = '/' + std::string(link.substr(link.find(pageKey)));
  return ReadPosition(whole, ShapeInLink(link, {}));
}

}  // namespace qd::connect4
