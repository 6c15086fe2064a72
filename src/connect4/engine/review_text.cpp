#include <algorithm>
#include <array>

#include "common/lists.h"
#include "connect4/engine/review.h"

namespace qd::connect4 {
namespace {

/// In the order of Grade.
constexpr std::array gradeNames = {
    MsgIn("grade of a move", "best"),          MsgIn("grade of a move", "slower"),
    MsgIn("grade of a move", "loses sooner"),  MsgIn("grade of a move", "threw away the win"),
    MsgIn("grade of a move", "lost the draw"), MsgIn("grade of a move", "plausible"),
    MsgIn("grade of a move", "doubtful")};

const char* TurningPointSentence(Grade grade) {
  if (grade == Grade::ThrewAwayWin) {
    return Msg(
        "The turning point was move {move}: {player} threw away the win with column {column}, "
        "instead of {better}.");
  }
  if (grade == Grade::LostDraw) {
    return Msg(
        "The turning point was move {move}: {player} lost the draw with column {column}, instead "
        "of {better}.");
  }
  return Msg(
      "The turning point seems to be move {move}: {player} went wrong with column {column}, "
      "instead of {better}.");
}

}  // namespace

std::string_view GradeName(Grade grade) { return gradeNames[static_cast<int>(grade)].text; }

std::string GradeInWords(Grade grade) { return Tr(gradeNames[static_cast<int>(grade)]); }

std::string FaultText(const ReviewedMove& move, const PlayerNames& names) {
  const auto player = Arg("player", names.Of(move.player));
  const int number = move.column + 1;
  const auto column = Arg("column", number);
  const Verdict& played = move.played;
  if (move.grade == Grade::Doubtful) {
    return JoinSentences({Tr("{player} plays {column}: doubtful.", player, column),
                          WithFullStop(VerdictText(played, names))});
  }
  const std::string words = GradeInWords(move.grade);
  const auto grade = Arg("grade", words);
  if (played.winner == Token::None) {
    return Tr("{player} plays {column}: {grade}; now the game is a draw.", player, column, grade);
  }
  return TrPlural("{player} plays {column}: {grade}; now {winner} wins in {count} move.",
                  "{player} plays {column}: {grade}; now {winner} wins in {count} moves.",
                  played.moves, player, column, grade, Arg("winner", names.Of(played.winner)));
}

std::string BetterText(const ReviewedMove& move, const PlayerNames& names) {
  const int number = move.better.value() + 1;
  const auto better = Arg("better", number);
  const Verdict& best = move.best;
  if (move.grade == Grade::Doubtful) return Tr("Column {better} looks better.", better);
  if (best.winner == Token::None) return Tr("Column {better} would have kept the draw.", better);
  if (best.winner != move.player) {
    return TrPlural("Column {better} would have held out for {count} move.",
                    "Column {better} would have held out for {count} moves.", best.moves, better);
  }
  return TrPlural("With column {better}, {player} would have won in {count} move.",
                  "With column {better}, {player} would have won in {count} moves.", best.moves,
                  better, Arg("player", names.Of(move.player)));
}

std::string MoveText(const ReviewedMove& move, const PlayerNames& names) {
  if (move.better) return JoinSentences({FaultText(move, names), BetterText(move, names)});
  const bool endsGame = move.played.winner == move.player && move.played.moves == 1;
  return JoinSentences(
      {Tr("{player} plays {column}: {grade}.", Arg("player", names.Of(move.player)),
          Arg("column", move.column + 1), Arg("grade", GradeInWords(move.grade))),
       endsGame ? Tr("{player} wins.", Arg("player", names.Of(move.player)))
                : WithFullStop(VerdictText(move.played, names))});
}

std::string TurningPointText(const Review& review, const PlayerNames& names) {
  if (!review.turningPoint) {
    const bool proven =
        std::none_of(review.moves.begin(), review.moves.end(),
                     [](const auto& move) { return move.grade == Grade::Plausible; });
    return proven ? Tr("There was no turning point: no move changed the outcome.")
                  : Tr("No turning point was found.");
  }
  const ReviewedMove& move = review.moves[*review.turningPoint];
  return Tr(TurningPointSentence(move.grade), Arg("move", *review.turningPoint + 1),
            Arg("player", names.Of(move.player)), Arg("column", move.column + 1),
            Arg("better", move.better.value() + 1));
}

}  // namespace qd::connect4
