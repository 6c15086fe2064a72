#include "app/words.h"

#include "common/translate.h"
#include "store/players.h"
#include "sudoku/game/kind.h"
#include "sudoku/game/new_game.h"

namespace qd::app {
namespace {

std::string OpponentText(const connect4::Setup& setup) {
  if (setup.twoPlayers) return Tr("Two players");
  return Tr("{colour} against {level}", Arg("colour", ColourTitle(setup.colour)),
            Arg("level", LevelTitle(setup.level)));
}

std::string SizeUnlessUsual(const connect4::Shape& shape) {
  return shape == connect4::Shape() ? "" : shape.SizeName();
}

std::string ResultText(const connect4::Setup& setup, const connect4::Result& result) {
  if (result.winner == connect4::Token::None) return Tr("Drawn");
  if (setup.twoPlayers) return Tr("{colour} won", Arg("colour", setup.Names().Of(result.winner)));
  if (setup.IsComputer(result.winner)) return Tr("Lost");
  return result.helped ? Tr("Won with help") : Tr("Won");
}

std::string KindUnlessClassic(const std::string& kind) {
  return kind.empty() ? "" : sudoku::KindTitle(kind);
}

std::string DiscsText(int discs) { return TrPlural("{count} disc", "{count} discs", discs); }

}  // namespace

std::string Dotted(const std::vector<std::string>& facts) {
  std::string text;
  for (const std::string& fact : facts) {
    if (!fact.empty()) text += (text.empty() ? "" : " · ") + fact;
  }
  return text;
}

std::string PlayerTitle(const std::string& name) {
  return name == store::unnamedPlayer ? Tr(store::unnamedPlayer) : name;
}

std::string LevelText(std::optional<sudoku::Level> level) {
  return level ? LevelTitle(*level) : Tr("Several solutions");
}

std::string SudokuSubtitle(const sudoku::GameRecord& record) {
  const sudoku::PuzzleFacts& puzzle = record.puzzle.Facts();
  const std::string& author = puzzle.setter.author;
  return Dotted({KindUnlessClassic(sudoku::KindOf(puzzle.rules)), LevelText(record.level),
                 sudoku::TitleText(record.title, record.daily),
                 author.empty() ? "" : Tr("by {author}", Arg("author", author))});
}

std::string HelpText(int hints, int mistakes) {
  return Dotted({hints == 0 ? Tr("No help") : TrPlural("{count} hint", "{count} hints", hints),
                 TrPlural("{count} mistake", "{count} mistakes", mistakes)});
}

std::string NameOf(const store::Save& save) {
  const auto* facts = std::get_if<store::SudokuFacts>(&save.facts);
  return facts != nullptr ? sudoku::TitleText(save.name, facts->daily) : save.name;
}

std::string TitleOf(const store::Save& save) {
  if (!save.name.empty()) return NameOf(save);
  return save.kind == store::GameKind::Sudoku ? Tr("Sudoku") : Tr("Connect Four");
}

std::string ProgressText(const store::Save& save) {
  if (const auto* facts = std::get_if<store::SudokuFacts>(&save.facts)) {
    return Dotted({KindUnlessClassic(facts->kind), LevelText(facts->level),
                   Tr("{filled} of {blanks} filled", Arg("filled", facts->filled),
                      Arg("blanks", facts->blanks)),
                   FormatDuration(facts->elapsed)});
  }
  if (const auto* facts = std::get_if<store::ConnectFourFacts>(&save.facts)) {
    return Dotted(
        {OpponentText(facts->setup), SizeUnlessUsual(facts->setup.shape), DiscsText(facts->discs)});
  }
  return Tr("This game cannot be read");
}

std::string OutcomeText(const store::Save& save) {
  if (const auto* facts = std::get_if<store::SudokuFacts>(&save.facts)) {
    return Dotted(
        {KindUnlessClassic(facts->kind), LevelText(facts->level), FormatDuration(facts->elapsed),
         facts->cheated ? Tr("With the cheat") : HelpText(facts->hints, facts->mistakes)});
  }
  const auto* facts = std::get_if<store::ConnectFourFacts>(&save.facts);
  const bool ended = facts != nullptr && facts->result;
  return Dotted({ended ? ResultText(facts->setup, *facts->result) : "", ProgressText(save)});
}

}  // namespace qd::app
