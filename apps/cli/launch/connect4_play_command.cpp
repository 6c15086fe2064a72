#include "cli/commands.h"
#include "cli/connect4/shape_options.h"
#include "cli/launch/session.h"
#include "cli/launch/standard_dialogue.h"
#include "cli/output.h"
#include "common/translate.h"

namespace qd::cli {
namespace {

using namespace connect4;

class Connect4Play final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Play Connect Four in the terminal"),
                     "quadrille connect4 play --colour yellow --level hard");
    options.Choice("--colour,--color", colour_, {"red", "yellow"}, Tr("Your colour"));
    options.Choice("--first", first_, {"you", "computer"}, Tr("Who starts"));
    options.Choice("--level", level_, NamesOf(allLevels, LevelName), Tr("The computer's level"));
    shape_.Declare(options);
    options.Flag("--two-players", twoPlayers_, Tr("Play another person at this keyboard"));
    play_.Declare(options);
  }

  Exit Run() override {
    using Ask = app::ConnectFourStart::Ask;
    app::ConnectFourStart start{.setup = ReadSetup()};
    Session session(play_.plain);
    start.resumeId = session.Prepare(play_, store::GameKind::ConnectFour);
    if (play_.Resumes() && (!level_.empty() || twoPlayers_ || start.setup.shape != Shape())) {
      Complain(Tr("A game that is resumed keeps its own board, players and level."));
    }
    if (colour_.empty()) start.ask = Ask::Colour;
    const bool complete = !colour_.empty() && (twoPlayers_ || (!first_.empty() && !level_.empty()));
    if (session.FullScreen() && !complete) {
      start.ask = Ask::Everything;
      const Setup last = session.LastSetup();
      if (colour_.empty()) start.setup.colour = last.colour;
      if (first_.empty()) start.setup.computerStarts = last.computerStarts;
      if (level_.empty()) start.setup.level = last.level;
    }
    StandardDialogue dialogue;
    session.Play({start}, dialogue);
    return Exit::Done;
  }

 private:
  Setup ReadSetup() const {
    Setup setup{.twoPlayers = twoPlayers_, .computerStarts = first_ == "computer"};
    if (twoPlayers_ && setup.computerStarts) {
      throw UsageError(Tr("with --two-players there is no computer to start"));
    }
    setup.shape = shape_.Get();
    setup.colour = ParseColour(colour_).value_or(setup.colour);
    setup.level = ParseLevel(level_).value_or(setup.level);
    setup.seed = play_.seed;
    return setup;
  }

  std::string colour_;
  std::string first_;
  std::string level_;
  ShapeOptions shape_;
  bool twoPlayers_ = false;
  PlayOptions play_;
};

}  // namespace

std::unique_ptr<Command> MakeConnect4Play() { return std::make_unique<Connect4Play>(); }

}  // namespace qd::cli
