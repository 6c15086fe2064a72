#include "sudoku/solver/solver.h"

#include "sudoku/grid/house.h"

namespace qd::sudoku {
namespace {

struct Board {
  std::array<CellSet, 9> places;
  CellSet open = CellSet::All();
  Grid grid;

  bool Place(Cell cell, int index) {
    if (!places[index].Has(cell)) return false;
    for (CellSet& cells : places) cells.Remove(cell);
    places[index] -= Peers(cell);
    places[index].Add(cell);
    open.Remove(cell);
    grid.Set(cell, index + 1);
    return true;
  }
};

struct Search {
  std::int64_t limit;
  CancelToken cancel;
  std::int64_t found = 0;
  Grid first;

  void Start(const Grid& puzzle) {
    Board board;
    board.places.fill(CellSet::All());
    for (const Cell cell : puzzle.Filled()) {
      if (!board.Place(cell, puzzle[cell] - 1)) return;
    }
    Visit(board);
  }

  void Try(Board board, Cell cell, int index) {
    if (found < limit && board.Place(cell, index)) Visit(board);
  }

  void Visit(const Board& board) {
    cancel.ThrowIfRequested();
    if (board.open.Empty()) {
      if (found++ == 0) first = board.grid;
      return;
    }
    CellSet once, twice, thrice;
    for (const CellSet cells : board.places) {
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    if (once != CellSet::All()) return;
    CellSet narrow = board.open - twice;
    CellSet best = CellSet::All();
    int bestIndex = 0;
    for (int index = 0; index < 9 && narrow.Empty() && !best.IsSingle(); ++index) {
      for (const House house : House::All()) {
        const CellSet cells = board.places[index] & house.Cells();
        if (!board.open.Contains(cells) || cells.Size() >= best.Size()) continue;
        best = cells;
        bestIndex = index;
      }
    }
    if (narrow.Empty() && best.Size() > 1) narrow = board.open - thrice;
    if (narrow.Empty()) {
      for (const Cell cell : best) Try(board, cell, bestIndex);
    } else {
      for (int index = 0; index < 9; ++index) Try(board, narrow.First(), index);
    }
  }
};

}  // namespace

Answer Solve(const Grid& puzzle) {
  Search search{2};
  search.Start(puzzle);
  return {static_cast<Solutions>(search.found), search.first};
}

std::int64_t CountSolutions(const Grid& puzzle, std::int64_t limit, CancelToken cancel) {
  Search search{limit, cancel};
  search.Start(puzzle);
  return search.found;
}

}  // namespace qd::sudoku
