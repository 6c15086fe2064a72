#include "sudoku/formats/variant_record.h"

#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/formats/cells.h"
#include "sudoku/formats/table.h"
#include "sudoku/formats/title.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_formats/formats.h"

namespace qd::sudoku {
namespace {

Position AsClassic(const variants::Puzzle& puzzle) {
  Position position{.title = formats::CleanTitle(puzzle.title)};
  CandidateGrid notes;
  for (const Cell cell : CellSet::All()) {
    position.givens.Set(cell, puzzle.givens[cell.Index()]);
    position.entries.Set(cell, puzzle.entries[cell.Index()]);
    notes[cell] = DigitSet::FromBits(puzzle.notes[cell.Index()]);
  }
  formats::SetNotes(position, notes);
  return position;
}

}  // namespace

std::optional<Record> VariantRecord(std::int64_t line,
                                    const std::function<std::optional<variants::Puzzle>()>& read) {
  std::optional<variants::Puzzle> puzzle;
  try {
    puzzle = read();
  } catch (const variants::PuzzleError& error) {
    return Record{.line = line, .error = error.what()};
  }
  if (!puzzle) return std::nullopt;
  Record record{.line = line};
  if (puzzle->rules.IsClassic()) {
    record.position = AsClassic(*puzzle);
  } else {
    record.error = Tr("this is a variant puzzle ({rules}), where only a classic one will do",
                      Arg("rules", DescribeRules(puzzle->rules)));
  }
  record.variant = std::make_shared<const variants::Puzzle>(std::move(*puzzle));
  return record;
}

variants::Puzzle AsVariant(const Position& position) {
  variants::Puzzle puzzle = variants::Puzzle::OfSize(9);
  puzzle.title = position.title;
  for (const Cell cell : CellSet::All()) {
    puzzle.givens[cell.Index()] = position.givens[cell];
    puzzle.entries[cell.Index()] = position.entries[cell];
    if (position.notes) puzzle.notes[cell.Index()] = (*position.notes)[cell].Bits();
  }
  return puzzle;
}

std::string DescribeRules(const variants::Rules& rules) {
  std::vector<std::string> parts;
  if (rules.size != 9) parts.push_back(fmt::format("{0}x{0}", rules.size));
  for (const variants::Rule* rule : rules.InUse()) {
    if (rule->name != "classic" || parts.empty()) parts.push_back(Tr(rule->title));
  }
  return CommaList(parts);
}

std::string formats::WriteAsFpuzzles(const Position& position) {
  return variants::WriteFpuzzles(AsVariant(position));
}

std::string formats::WriteAsFpuzzlesLink(const Position& position) {
  return variants::WriteFpuzzlesLink(AsVariant(position));
}

}  // namespace qd::sudoku
