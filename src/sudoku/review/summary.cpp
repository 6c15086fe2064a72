#include "sudoku/review/summary.h"

#include "common/lists.h"
#include "common/translate.h"

namespace qd::sudoku::review {

std::string Summary::Text() const {
  std::string text = Tr("You made {mistakes} and {guesses}.",
                        Arg("mistakes", TrPlural("{count} mistake", "{count} mistakes", mistakes)),
                        Arg("guesses", TrPlural("{count} guess", "{count} guesses", guesses)));
  if (pauses > 0) {
    AppendSentence(text,
                   TrPlural("{count} long pause took {time}.", "{count} long pauses took {time}.",
                            pauses, Arg("time", FormatDuration(inPauses))));
  }
  if (astray >= std::chrono::seconds(1)) {
    AppendSentence(text, Tr(astrayAtMost ? Msg("A wrong digit was on the board for at most {time}.")
                                         : Msg("A wrong digit was on the board for {time}."),
                            Arg("time", FormatDuration(astray))));
  }
  if (onNotes >= std::chrono::seconds(1)) {
    AppendSentence(text, Tr("Notes took {time}.", Arg("time", FormatDuration(onNotes))));
  }
  return text;
}

}  // namespace qd::sudoku::review
