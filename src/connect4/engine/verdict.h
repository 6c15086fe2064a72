#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/translate.h"
#include "connect4/board/board.h"

namespace qd::connect4 {

/// What the players are called in sentences, such as "Red" and "Yellow".
struct PlayerNames {
  std::string first = Tr("First player");
  std::string second = Tr("Second player");

  const std::string& Of(Token player) const { return player == Token::First ? first : second; }
};

/// How a position, or a move in it, turns out when both sides play their best.
struct Verdict {
  /// The player to move in the position.
  Token mover = Token::First;
  /// Whether this is proven. If not, it is what a depth-limited search believes.
  bool exact = false;
  /// Who wins, or if not exact who seems ahead. Token::None for a draw or an even game.
  Token winner = Token::None;
  /// The discs that the winner still drops, the move in question included. If not exact, the
  /// length of a forced win that was seen, else 0.
  int moves = 0;
  /// If exact, the mover's score on Pascal Pons' scale: above 0 a win, and the higher the sooner.
  int score = 0;
  /// For a graph, from 1 (the first player wins at once) to -1 (the second does). Wins lie beyond
  /// 0.5 either way, and mere estimates within.
  double value = 0;

  /// The verdict of an exact score for the player to move on this board.
  static Verdict FromScore(const Board& board, int score);
  /// `value` as the mover sees it: the higher, the better for the mover.
  double Merit() const { return mover == Token::First ? value : -value; }

  /// The score if it is exact, and that of the position which a move with this verdict leads to.
  std::optional<int> ExactScore() const { return exact ? std::optional(score) : std::nullopt; }
  std::optional<int> ScoreAfter() const { return exact ? std::optional(-score) : std::nullopt; }
  /// Whether the other player has a win that is proven or was seen, and not just a lead.
  bool Lost() const { return winner == Opponent(mover) && moves > 0; }
  bool LostWithin(int most) const { return Lost() && moves <= most; }

  bool operator==(const Verdict&) const = default;
};

/// A verdict for each column; none for a full one.
using Analysis = std::vector<std::optional<Verdict>>;

/// The column with the best verdict, the nearest to the middle among equals. -1 if there is none.
int BestColumn(const Analysis& analysis);

/// The verdict on that column, which must exist. It stays a guess as long as any column's is one.
Verdict BestVerdict(const Analysis& analysis);

/// Such as "Red wins in 7 moves", "Draw" or "Yellow seems ahead", without a full stop.
std::string VerdictText(const Verdict& verdict, const PlayerNames& names = {});

/// At most four ASCII characters for above a column, as the mover sees it: `W7`, `L12` or `=`.
/// What is not exact ends in a question mark: `W3?`, `+?`, `-?`, `=?`.
std::string ShortVerdict(const Verdict& verdict);

/// The same, shorter still if it has more characters than `width`. It never loses its doubt.
std::string FittedVerdict(const Verdict& verdict, int width);

}  // namespace qd::connect4
