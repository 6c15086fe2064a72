#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "common/text.h"
#include "sudoku/formats/reader.h"
#include "support/files.h"
#include "support/paths.h"

// Every file in samples/ holds this one puzzle. The start of its name says what comes with it.
namespace qd::sudoku::sample {

inline const std::string puzzle =
    "...2.4.18.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.92.8.3...";
inline const std::string solution =
    "379264518865791342241358976618947235592136487734582169156479823483625791927813654";
inline const std::string zeros = Grid::FromLine(puzzle).ToLine('0');
/// A second puzzle, for files of several.
inline const std::string other(puzzle.rbegin(), puzzle.rend());

/// The game in the `played-` files.
inline Position Played() {
  Position position{.givens = Grid::FromLine(puzzle), .notes = CandidateGrid{}};
  position.entries.Set(Cell(0, 4), 6);
  position.entries.Set(Cell(3, 5), 7);
  position.entries.Set(Cell(5, 7), 6);
  position.notes = position.Values().Candidates();
  (*position.notes)[Cell(1, 2)].Remove(7);
  return position;
}

inline std::string Text(const std::string& name) {
  return test::ReadFile(test::SourcePath("tests/sudoku/formats/samples/" + name));
}

/// The rows from `first` to before `end` of a puzzle, a line each.
inline std::string Rows(const std::string& cells, int first = 0, int end = 9) {
  std::string text;
  for (int row = first; row < end; ++row) text += cells.substr(row * 9, 9) + '\n';
  return text;
}

inline std::string Replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// A letter for each record: `p` for the puzzle, `o` for the other, `?` for any other good record,
/// and for a bad one its line in brackets.
inline std::string Outline(const std::vector<Record>& records) {
  std::string outline;
  for (const Record& record : records) {
    const std::string givens = record.position.givens.ToLine();
    if (!record.error.empty()) {
      outline += '[' + std::to_string(record.line) + ']';
    } else {
      outline += givens == puzzle ? 'p' : givens == other ? 'o' : '?';
    }
  }
  return outline;
}

inline std::string Outline(std::string_view text) { return Outline(ReadText(text)); }

/// The position of a text that must be one good record.
inline Position Only(std::string_view text) {
  const std::vector<Record> records = ReadText(text);
  EXPECT_EQ(records.size(), 1U) << text;
  if (records.empty()) return {};
  EXPECT_EQ(records[0].error, "") << text;
  return records[0].position;
}

/// Whether the text is one bad record, at this line and with these words in its error.
inline testing::AssertionResult IsRefused(std::string_view text, int line, std::string_view words) {
  const std::vector<Record> records = ReadText(text);
  if (records.size() == 1 && records[0].line == line &&
      records[0].error.find(words) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << Outline(records) << ' ' << (records.empty() ? "" : records[0].error);
}

}  // namespace qd::sudoku::sample
