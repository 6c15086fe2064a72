// Makes a small killer with thermometers, gives the first hint, and solves it.
#include <quadrille/variants.h>

#include <iostream>

int main() {
  using namespace quadrille::variants;

  const Puzzle puzzle = Generate(2027, {.size = 6, .rules = "killer,thermo"});
  std::cout << puzzle.ToJson() << '\n';

  for (const quadrille::sudoku::Step& step : Hint(puzzle)) std::cout << step.text << '\n';

  const Answer answer = Solve(puzzle);
  for (const int digit : answer.solution) std::cout << digit;
  std::cout << '\n';
  return answer.count == quadrille::sudoku::Solutions::One ? 0 : 1;
}
