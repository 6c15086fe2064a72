// "Retry my mistakes": the bad moves of the game under review, one after another.

#include "app/core/core.h"
#include "app/puzzles/exercise_drill.h"
#include "common/lists.h"
#include "common/translate.h"

namespace qd::app {
namespace {

/// One for each bad move that a person made.
std::vector<connect4::Exercise> MistakesInReview(const Core& core) {
  const connect4::Game& game = core.connectFour.GetGame();
  const connect4::Setup& setup = game.GetSetup();
  std::vector<connect4::Exercise> mistakes;
  connect4::Board board(setup.shape);
  for (const connect4::ReviewedMove& move :
       core.connectFour.GetController().GetReview()->review.moves) {
    auto exercise = ExerciseOfMistake(board, move, setup.Names());
    if (exercise && !setup.IsComputer(move.player)) mistakes.push_back(std::move(*exercise));
    board.Play(move.column);
  }
  return mistakes;
}

class MistakeDrill final : public ExerciseDrill {
 public:
  MistakeDrill(Core& core, std::vector<connect4::Exercise> mistakes, int index)
      : ExerciseDrill(core, mistakes[index],
                      core.connectFour.GetGame().GetSetup().ColourOf(connect4::Token::First)),
        mistakes_(std::move(mistakes)),
        index_(index) {}

  Showing Show() override {
    Showing shown = ExerciseDrill::Show();
    const connect4::Exercise& mistake = *GetExercise();
    StudyPage& page = shown.page;
    shown.title = Tr("Retry my mistakes");
    shown.subtitle = Tr("Move {number}", Arg("number", mistake.board.DiscCount() + 1));
    page.step = index_ + 1;
    page.steps = static_cast<int>(mistakes_.size());
    page.place =
        Tr("Mistake {number} of {count}", Arg("number", page.step), Arg("count", page.steps));
    page.text = JoinSentences(
        {Tr("Column {column} was a mistake here.", Arg("column", *mistake.ruledOut + 1)),
         page.text});
    if (page.answering) {
      page.rack->marks.crossed = {*mistake.ruledOut, mistake.board.Height(*mistake.ruledOut)};
    }
    OfferLesson(shown);
    if (shown.next) return shown;
    const bool last = page.step == page.steps;
    const auto goOn = [this, last] {
      last ? core_.Back()
           : core_.study.Open(std::make_unique<MistakeDrill>(core_, mistakes_, index_ + 1));
    };
    if (GetOutcome() == Outcome::Open) {
      shown.buttons.push_back({"skip", Tr("Skip"), goOn});
    } else {
      shown.next = {"next", last ? Tr("Back to the review") : Tr("Next mistake"), goOn};
    }
    return shown;
  }

  std::vector<Action> Way() const override {
    return {{"connect4.reopen", core_.connectFour.GetGame().Id()}, {"review.start"}};
  }

 private:
  std::vector<connect4::Exercise> mistakes_;
  int index_;
};

const char* WhyNoMistakes(const Core& core) {
  const connect4::Controller& controller = core.connectFour.GetController();
  // Line-by-line play closes the review as soon as it is printed.
  if (!controller.GetReview()) {
    return controller.Reviewing() ? Msg("The moves are still being graded.")
                                  : Msg("No review is open.");
  }
  return MistakesInReview(core).empty() ? Msg("You made no mistakes to retry.") : nullptr;
}

}  // namespace

ActionRows RetryActions() {
  return {{.id = "puzzles.retry",
           .places = AtConnectFour,
           .title = Msg("Retry my mistakes"),
           .help = Msg("Find a better move for each of your bad ones"),
           .icon = "rewind",
           .usage = "retry",
           .refusal = WhyNoMistakes,
           .run = [](Core& core, const Action&) {
             core.study.Open(std::make_unique<MistakeDrill>(core, MistakesInReview(core), 0));
           }}};
}

}  // namespace qd::app
