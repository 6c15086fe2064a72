#include "app/connect4/setup.h"

#include "app/core/core.h"
#include "app/core/fields.h"
#include "common/translate.h"

namespace qd::app {
namespace {

using connect4::Colour;
using connect4::Setup;

std::vector<Field> SetupFields(const Setup& setup) {
  std::vector<Field> fields = {
      ChoiceField("opponent", Tr("Opponent"), setup.twoPlayers ? "person" : "computer",
                  {{"computer", Tr("The computer")}, {"person", Tr("Another person")}}),
      ChoiceField("level", Tr("Level"), LevelName(setup.level), LevelChoices(connect4::allLevels)),
      ChoiceField("colour", "", ColourName(setup.colour),
                  {{"red", ColourTitle(Colour::Red)}, {"yellow", ColourTitle(Colour::Yellow)}}),
      ChoiceField("first", Tr("First move"), setup.computerStarts ? "computer" : "you",
                  {{"you", Tr("You")}, {"computer", Tr("The computer")}})};
  for (Field& field : ShapeFields(setup.shape)) fields.push_back(std::move(field));
  return fields;
}

Setup ReadSetup(const Dialog& form) {
  const bool twoPlayers = ValueOf(form, "opponent") == "person";
  return {.shape = ShapeIn(form),
          .colour = connect4::ParseColour(ValueOf(form, "colour")).value(),
          .twoPlayers = twoPlayers,
          .computerStarts = !twoPlayers && ValueOf(form, "first") == "computer",
          .level = connect4::ParseLevel(ValueOf(form, "level")).value()};
}

void OfferSetup(Core& core, const Setup& proposed) {
  Prompt prompt({.kind = Dialog::Kind::Form,
                 .name = "setup",
                 .title = Tr("New game of Connect Four"),
                 .fields = SetupFields(proposed)});
  prompt.onChange = [](Dialog& form, std::string_view /*key*/) {
    const Setup setup = ReadSetup(form);
    FindField(form, "level").enabled = FindField(form, "first").enabled = !setup.twoPlayers;
    FindField(form, "level").detail = LevelDescription(setup.level);
    FindField(form, "colour").label = setup.twoPlayers ? Tr("First colour") : Tr("Your colour");
  };
  prompt.AddButton("cancel", Tr("Cancel"));
  prompt.AddButton("play", Tr("Play"), [&core, seed = proposed.seed](const Dialog& form) {
    Setup setup = ReadSetup(form);
    setup.shape.Validate();
    setup.seed = seed;
    core.connectFour.Begin({setup});
  });
  core.dialogs.Open(std::move(prompt));
}

void AskColour(Core& core, Setup setup) {
  Prompt prompt({.kind = Dialog::Kind::Choice,
                 .name = setup.twoPlayers ? "first-colour" : "colour",
                 .title = setup.twoPlayers ? Tr("Which colour starts, red or yellow?")
                                           : Tr("Which colour do you play, red or yellow?"),
                 .chooseLabel = Tr("Play")});
  for (const Colour colour : {Colour::Red, Colour::Yellow}) {
    setup.colour = colour;
    prompt.AddOption(std::string(ColourName(colour)), {{.title = ColourTitle(colour)}},
                     [&core, setup](const Dialog&) { core.connectFour.Begin({setup}); });
  }
  core.dialogs.Open(std::move(prompt));
}

void ChooseSetup(Core& core, const Action& /*action*/) { OfferSetup(core, UsualSetup(core)); }

void PlayFourAgain(Core& core, const Action& /*action*/) {
  core.connectFour.PlayFrom(connect4::Board(core.connectFour.GetGame().GetSetup().shape));
}

}  // namespace

std::vector<Field> ShapeFields(const connect4::Shape& shape) {
  return {NumberField("columns", Tr("Columns"), shape.width, connect4::Shape::smallestSide,
                      connect4::Shape::largestSide),
          NumberField("rows", Tr("Rows"), shape.height, connect4::Shape::smallestSide,
                      connect4::Shape::largestSide),
          NumberField("line", Tr("In a line to win"), shape.connect, connect4::Shape::shortestLine,
                      connect4::Shape::longestLine)};
}

connect4::Shape ShapeIn(const Dialog& form) {
  return {NumberOf(form, "columns"), NumberOf(form, "rows"), NumberOf(form, "line")};
}

connect4::Setup UsualSetup(Core& core) {
  Setup setup = core.store.GetSettings().LastSetup(core.Player());
  setup.seed = core.NextSeed();
  return setup;
}

void StartConnectFour(Core& core, const ConnectFourStart& start) {
  if (!start.resumeId.empty())
    return ResumeSave(core,
                      core.store.Games().Find({store::GameKind::ConnectFour}, start.resumeId));
  if (start.ask == ConnectFourStart::Ask::Everything) return OfferSetup(core, start.setup);
  if (start.ask == ConnectFourStart::Ask::Colour) return AskColour(core, start.setup);
  core.connectFour.Begin({start.setup});
}

ActionRows NewConnectFourActions() {
  return {
      {.id = "connect4.new",
       .title = Msg("New game of Connect Four…"),
       .label = Msg("New game"),
       .help = Msg("Choose the opponent, the level and the board"),
       .icon = "plus",
       .usage = "setup",
       .run = ChooseSetup},
      {.id = "connect4.newGame",
       .places = AtConnectFour,
       .title = Msg("New game…"),
       .help = Msg("Choose the opponent, the level and the board"),
       .icon = "plus",
       .group = Group::Game,
       .run = ChooseSetup},
      {.id = "connect4.again",
       .places = AtConnectFour,
       .title = Msg("Play again"),
       .help = Msg("Another game with the same choices; this one stays saved"),
       .icon = "play",
       .usage = "new",
       .run = PlayFourAgain},
      {.id = "connect4.now",
       .places = AtHome,
       .title = Msg("Play Connect Four"),
       .label = Msg("Play now"),
       .icon = "play",
       .run = [](Core& core, const Action&) { core.connectFour.Begin({UsualSetup(core)}); }},
      {.id = "connect4.start",
       .title = Msg("Play Connect Four"),
       .help = Msg("Start a game of Connect Four against the computer"),
       .usage = "connect4",
       .run = [](Core& core, const Action&) { AskColour(core, {.seed = core.NextSeed()}); }},
  };
}

}  // namespace qd::app
