// Makes a hard puzzle, rates it, gives the first hint, and solves it.
#include <quadrille/sudoku.h>

#include <iostream>

int main() {
  using namespace quadrille::sudoku;

  const Grid puzzle = Generate(2027, {.level = Level::Hard});
  const Rating rating = Rate(puzzle);
  std::cout << ToLine(puzzle) << "\nRated " << rating.value << ", for " << rating.technique << '\n';

  if (const auto step = Hint(puzzle)) std::cout << step->text << '\n';

  const Answer answer = Solve(puzzle);
  std::cout << ToLine(answer.solution) << '\n';
  return answer.count == Solutions::One ? 0 : 1;
}
