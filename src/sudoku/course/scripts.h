#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace qd::sudoku::course {

/// What a slide shows of its lesson's example.
enum class View : std::uint8_t {
  End,
  Everything,  ///< Every candidate, and nothing lit.
  Bare,        ///< The board as a drill shows it.
  Clue,        ///< One cage or line, with its corner or its bulb picked out.
  Start,       ///< Where to begin to look.
  Pattern,     ///< The pattern, and only the candidates that bear on it.
  Example,     ///< No sentence of its own: the coach's reasons one by one, and the result.
  Result,      ///< The pattern and what it achieves.
  TwoLeft,     ///< Only the cells that have two candidates.
  Strong,      ///< The pattern's strong links.
  Weak,        ///< Its weak ones.
};

struct Beat {
  View view = View::End;
  /// For Tr.
  const char* sentence = nullptr;
};

/// The slides of a lesson on a pattern or a variant.
struct Script {
  std::string_view lesson;
  std::array<Beat, 7> beats;
};

/// The lesson must have one.
const Script& ScriptOf(std::string_view lesson);

}  // namespace qd::sudoku::course
