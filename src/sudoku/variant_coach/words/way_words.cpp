// Lists of the ways in which a clue can be filled.

#include <algorithm>

#include "common/lists.h"
#include "sudoku/variant_coach/model/sum_clue.h"
#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

constexpr int mostWaysSaid = 8;
constexpr int mostWaysInSentence = 16;
constexpr int mostWaysSifted = 200;
constexpr int mostCellsInOrder = 9;

/// Writes a way as one word: `1-2-4` along a line, `1+2+4` for a sum, `1+2=3` for an arrow.
class WaySpeller {
 public:
  WaySpeller(const Teller& to, const Clue& clue) : clue_(clue), cells_(clue.cells) {
    CellMask shown = clue.mask & to.board.Blanks();
    if (clue.kind == Clue::Kind::Sum) {
      const auto& sum = static_cast<const SumClue&>(clue);
      cells_ = sum.Added().List();
      for (const int cell : sum.subtracted) cells_.push_back(cell);
      // With two sides, nobody has been told what the filled cells leave.
      if (!sum.subtracted.Empty() && sum.Size() <= mostCellsInOrder) shown = sum.mask;
      const bool plain =
          std::ranges::all_of(sum.weights, [](int one) { return std::abs(one) == 1; });
      if (plain && (sum.subtracted.Empty() || (sum.total == 0 && shown == sum.mask))) joint_ = '+';
      if (joint_ == '+' && !sum.subtracted.Empty()) afterEquals_ = sum.subtracted.First();
    }
    std::erase_if(cells_, [&](int cell) { return !shown.Has(cell); });
  }

  const Cells& Shown() const { return cells_; }

  std::vector<std::string> Spell(const std::vector<Way>& ways) const {
    std::vector<std::string> spelt;
    for (const Way& way : ways) {
      std::string& word = spelt.emplace_back();
      for (const int cell : cells_) {
        if (!word.empty()) word += cell == afterEquals_ ? '=' : joint_;
        word += DigitSymbol(Lowest(way[clue_.PlaceOf(cell)]));
      }
    }
    std::ranges::sort(spelt);
    return spelt;
  }

 private:
  const Clue& clue_;
  Cells cells_;
  char joint_ = '-';
  int afterEquals_ = -1;
};

std::vector<Way> WaysOf(const Teller& to, const Clue& clue, int most) {
  if ((clue.mask & to.board.Blanks()).Size() > mostCellsInOrder) return {};
  return ListWays(clue, ClueCopy(clue, to.board).Span(), most);
}

/// `sentence` names `{cells}` and `{ways}`. A list that is too long for it gets several.
void SayList(Teller& to, const Clue& clue, const std::vector<Way>& ways, const char* sentence) {
  const WaySpeller speller(to, clue);
  std::vector<std::string> spelt = speller.Spell(ways);
  const CellMask shown(speller.Shown());
  const std::string cells = to.names.InOrder(speller.Shown());
  if (shown.Size() == 1) sentence = Msg("That leaves {ways} for {cells}.");
  const std::string whole = Tr(sentence, Arg("cells", cells), Arg("ways", OrList(spelt)));
  if (IsShort(whole)) return to.Say(whole, shown);
  to.Say(Tr("Take {cells} in that order.", Arg("cells", cells)), shown);
  for (bool first = true; !spelt.empty(); first = false) {
    const auto last = spelt.begin() + std::min<int>(std::ssize(spelt), mostWaysInSentence);
    to.Say(Tr(first ? Msg("That gives {ways}.") : Msg("It also gives {ways}."),
              Arg("ways", OrList({spelt.begin(), last}))),
           shown);
    spelt.erase(spelt.begin(), last);
  }
}

constexpr const char* allWays =
    Msg("With their candidates, {cells} in that order can only be {ways}.");

}  // namespace

bool SayWays(Teller& to, const Clue& clue) {
  const std::vector<Way> ways = WaysOf(to, clue, mostWaysSaid);
  if (!ways.empty()) SayList(to, clue, ways, allWays);
  return !ways.empty();
}

void SayAllWays(Teller& to, const Clue& clue) {
  SayList(to, clue, WaysOf(to, clue, mostWaysSifted), allWays);
}

bool SayWaysLeft(Teller& to, const Clue& clue, Callback<bool(const Way&)> keeps) {
  std::vector<Way> ways = WaysOf(to, clue, mostWaysSifted);
  std::erase_if(ways, [&](const Way& way) { return !keeps(way); });
  if (ways.empty() || std::ssize(ways) > mostWaysSaid) return false;
  SayList(to, clue, ways, Msg("Then {cells} in that order can only be {ways}."));
  return true;
}

void SayWaysWith(Teller& to, const Clue& clue, const std::vector<Claim>& removals,
                 const std::string& objection) {
  for (const Batch& batch : InBatches(removals)) {
    to.Say(Tr("Try {digits} in {cells}.", Arg("digits", OrDigits(batch.digits)),
              Arg("cells", to.names.OrCells(batch.cells))),
           batch.cells);
    SayWaysLeft(to, clue, [&](const Way& way) {
      const auto holds = [&](int cell) { return (way[clue.PlaceOf(cell)] & batch.digits) != 0; };
      return std::ranges::any_of(batch.cells.List(), holds);
    });
    to.Say(objection, clue.mask);
  }
}

void SayNoWay(Teller& to, const Clue& clue, const std::vector<Claim>& removals) {
  const char* sentence = Msg("With {digits} in {cells}, the other cells cannot meet that rule.");
  int value = 0;
  if (clue.kind == Clue::Kind::Sum) {
    sentence = Msg("With {digits} in {cells}, the other cells' candidates cannot make the sum.");
  } else if (clue.kind == Clue::Kind::Machine) {
    sentence = Msg("With {digits} in {cells}, the other cells' candidates cannot make it {value}.");
    value = to.model.rules.constraints[clue.source].value.value_or(0);
  }
  for (const Batch& batch : InBatches(removals)) {
    to.Say(Tr(sentence, Arg("digits", OrDigits(batch.digits)), Arg("value", value),
              Arg("cells", to.names.OrCells(batch.cells))),
           batch.cells);
  }
}

}  // namespace qd::sudoku::variants::coach
