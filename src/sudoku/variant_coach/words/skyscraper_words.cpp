// Why a candidate would leave a skyscraper clue too many digits in view, or too few.

#include <algorithm>
#include <optional>

#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

/// The digits in view when they are as many as the candidates allow, or as few. Hidden digits may
/// repeat, so this is only a bound. Nothing if the highest digit cannot be reached.
std::optional<Way> ExtremeView(std::span<const PackedDigits> line, bool most) {
  const int size = static_cast<int>(line.size());
  // By the highest digit so far.
  std::vector<std::optional<Way>> views(size + 1);
  views[0].emplace();
  for (int at = 0; at < size; ++at) {
    std::vector<std::optional<Way>> next(size + 1);
    for (int highest = 0; highest <= size; ++highest) {
      for (const int digit : EachDigit(views[highest] ? line[at] : 0)) {
        // So many different digits cannot all be lower.
        if (digit == highest || std::max(digit, highest) <= at) continue;
        Way view = *views[highest];
        if (digit > highest) view.push_back(Only(digit));
        std::optional<Way>& best = next[std::max(digit, highest)];
        if (!best || (most ? view.size() > best->size() : view.size() < best->size())) best = view;
      }
    }
    views = std::move(next);
  }
  return views.back();
}

/// Says which digits of a removal leave too few in view, or too many, and takes them from it.
void SayMiss(Teller& to, const Clue& clue, Claim& removal, bool tooFew) {
  const int wanted = *to.model.rules.constraints[clue.source].value;
  const auto miss = [&](const Way& view) {
    return (std::ssize(view) - wanted) * (tooFew ? -1 : 1);
  };
  ClueCopy line(clue, to.board);
  Digits missing = 0;
  Way nearest;
  for (const int digit : EachDigit(removal.digits)) {
    line[clue.PlaceOf(removal.cell)] = Only(digit);
    const std::optional<Way> view = ExtremeView(line.Span(), tooFew);
    if (!view || miss(*view) <= 0) continue;
    if (missing == 0 || miss(*view) < miss(nearest)) nearest = *view;
    missing |= Only(digit);
  }
  if (missing == 0) return;
  removal.digits &= ~missing;
  to.Draw(CellMask::Of(removal.cell), missing, Role::Off);
  to.Say(
      Tr(tooFew
             ? Msg("With {digits} in {cell}, the number in view is at most {number}, as in {view}.")
             : Msg("With {digits} in {cell}, the number in view is at least {number}, as in "
                   "{view}."),
         Arg("digits", OrDigits(missing)), Arg("cell", to.names.Cell(removal.cell)),
         Arg("number", nearest.size()), Arg("view", Spelt(nearest, '-'))),
      {});
}

}  // namespace

std::vector<Claim> SayViews(Teller& to, const Clue& clue, std::vector<Claim> removals) {
  if (clue.Size() != to.model.size) return removals;
  for (Claim& removal : removals) {
    for (const bool tooFew : {true, false}) SayMiss(to, clue, removal, tooFew);
  }
  return removals;
}

}  // namespace qd::sudoku::variants::coach
