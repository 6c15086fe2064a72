#include "app/sudoku/puzzle_list.h"

#include <stdexcept>

#include "common/translate.h"
#include "sudoku/formats/reader.h"

namespace qd::app {

PuzzleList ReadPuzzleList(const ByteSource& source, CancelToken cancel) {
  constexpr std::int64_t faultsNamed = 3;
  PuzzleList list;
  std::int64_t faults = 0;
  const auto addFault = [&list](const std::string& line) {
    list.faults += (list.faults.empty() ? "" : "\n") + line;
  };
  sudoku::Reader reader([&](const sudoku::Record& record) {
    if (record.error.empty() || record.IsVariant()) {
      list.puzzles.push_back(PositionIn(record));
    } else if (++faults <= faultsNamed) {
      addFault(Tr("Line {line}: {reason}", Arg("line", record.line), Arg("reason", record.error)));
    }
  });
  const auto overflows = [&list] { return list.puzzles.size() > PuzzleList::mostPuzzles; };
  source([&](std::string_view bytes) {
    cancel.ThrowIfRequested();
    return reader.Feed(bytes) && !overflows();
  });
  reader.Finish();
  if (overflows()) {
    throw std::runtime_error(Tr("A list holds {most} puzzles at most. Split the file.",
                                Arg("most", PuzzleList::mostPuzzles)));
  }
  if (faults > faultsNamed) {
    addFault(TrPlural("{count} more line cannot be read.", "{count} more lines cannot be read.",
                      faults - faultsNamed));
  }
  if (list.puzzles.empty()) {
    throw std::runtime_error(faults == 0 ? Tr("There is no puzzle in it.") : list.faults);
  }
  return list;
}

PuzzleList ReadPuzzleList(std::string_view text, CancelToken cancel) {
  constexpr std::size_t piece = 1 << 16;
  const auto source = [text](const std::function<bool(std::string_view)>& take) {
    for (std::size_t at = 0; at < text.size() && take(text.substr(at, piece));) at += piece;
  };
  return ReadPuzzleList(source, cancel);
}

}  // namespace qd::app
