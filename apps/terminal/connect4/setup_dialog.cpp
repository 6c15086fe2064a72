#include <algorithm>
#include <memory>
#include <stdexcept>

#include "common/text.h"
#include "terminal/screens.h"
#include "terminal/ui/dialogs.h"

namespace qd::terminal {
namespace {

using connect4::Colour;
using connect4::Setup;
using connect4::Shape;

MenuItem Choice(std::string label, std::string_view value, std::function<void(int)> adjust) {
  return {.label = std::move(label), .detail = Capitalised(value), .adjust = std::move(adjust)};
}

MenuItem Number(std::string label, int& value, int least, int most) {
  return Choice(std::move(label), std::to_string(value), [&value, least, most](int step) {
    value = least + Cycled(value - least, step, most - least + 1);
  });
}

void Start(Context& context, const Setup& setup) {
  try {
    setup.shape.Validate();
  } catch (const std::invalid_argument& error) {
    return OpenText(context.screens, "Not this board", {{Sentence(error.what())}});
  }
  BeginConnectFour(context, {setup});
}

std::vector<MenuItem> Items(Context& context, Setup& setup) {
  std::vector<MenuItem> items{
      {'s', "Start", "", [&context, &setup] { Start(context, setup); }},
      {},
      Choice("Opponent", setup.twoPlayers ? "another person" : "the computer",
             [&setup](int) { setup.twoPlayers = !setup.twoPlayers; }),
      Choice(setup.twoPlayers ? "First colour" : "Your colour", connect4::ColourName(setup.colour),
             [&setup](int step) { setup.colour = Cycled(setup.colour, step, 2); }),
      Choice("Level", connect4::LevelName(setup.level),
             [&setup](int step) {
               setup.level = Cycled(setup.level, step, connect4::allLevels.size());
             }),
      Choice("First move", setup.computerStarts ? "the computer" : "you",
             [&setup](int) { setup.computerStarts = !setup.computerStarts; }),
      {},
      Number("Columns", setup.shape.width, Shape::smallestSide, Shape::largestSide),
      Number("Rows", setup.shape.height, Shape::smallestSide, Shape::largestSide),
      Number("In a line", setup.shape.connect, Shape::shortestLine, Shape::longestLine),
  };
  // These two are the computer's. Their rows stay, so that the others do not move.
  if (setup.twoPlayers) items[4] = items[5] = {};
  return items;
}

}  // namespace

void OpenSetup(Context& context, Setup setup) {
  OpenMenu(
      context.screens,
      {.title = "Connect Four",
       .items = [&context, kept = std::make_shared<Setup>(setup)] { return Items(context, *kept); },
       .stays = true});
}

void OpenSetup(Context& context) {
  Setup setup = context.store.LastSetup();
  setup.seed = context.seeds.Next();
  OpenSetup(context, setup);
}

void BeginConnectFour(Context& context, connect4::GameRecord record) {
  ReturnToMenu(context);
  context.store.Begin(context.connectFourGame, std::move(record));
  OpenConnectFour(context);
}

}  // namespace qd::terminal
