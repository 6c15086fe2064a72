#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/formats/record.h"

class QString;

namespace qd::desktop {

class Shell;

/// The puzzles of a file or of pasted text.
struct Collection {
  /// A list holds them all in memory.
  static constexpr std::size_t mostPuzzles = 250'000;
  static constexpr std::size_t mostFaultsKept = 3;

  std::vector<sudoku::Record> puzzles;
  /// The first of the records that could not be read, and how many there were.
  std::vector<sudoku::Record> faults;
  std::int64_t faultCount = 0;
};

/// Reads every puzzle. Throws std::runtime_error, with the reason, if there is none or too many.
std::shared_ptr<const Collection> ReadCollection(std::string_view content, CancelToken cancel = {});

/// Plays a collection's only puzzle, or opens a list to pick from, which also names any bad lines.
void PickPuzzle(Shell& shell, const QString& source,
                const std::shared_ptr<const Collection>& collection);

}  // namespace qd::desktop
