// Scores a position, says how each column turns out, and lets the computer finish the game.
#include <quadrille/connect4.h>

#include <iostream>

int main() {
  using namespace quadrille::connect4;

  Engine engine;
  Game game("4444443533");
  std::cout << "Score: " << engine.Solve(game) << '\n';

  int column = 0;
  for (const auto& verdict : engine.Analyse(game)) {
    std::cout << "Column " << ++column << ": " << (verdict ? verdict->text : "full") << '\n';
  }

  while (game.ToMove() != Player::None) game.Play(engine.Move(game, Level::Hard));
  std::cout << game.ToText();
}
