#pragma once

#include <cstdint>
#include <string_view>

namespace qd::store {

/// Which of the two games something belongs to.
enum class GameKind : std::uint8_t { Sudoku, ConnectFour };

/// `sudoku` or `connect4`, as on the command line and in what is stored.
constexpr std::string_view KindName(GameKind kind) {
  return kind == GameKind::Sudoku ? "sudoku" : "connect4";
}

}  // namespace qd::store
