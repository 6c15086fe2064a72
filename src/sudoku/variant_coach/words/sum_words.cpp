#include <algorithm>

#include "common/lists.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_coach/model/sum_clue.h"
#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

constexpr int mostCombinationsSaid = 14;

/// What the blank cells must make.
int RestOf(const SumClue& sum, const Board& board) {
  int rest = sum.total;
  for (const int cell : sum.mask - board.Blanks()) {
    rest -= sum.weights[sum.PlaceOf(cell)] * Lowest(board[cell]);
  }
  return rest;
}

void SayEquation(Teller& to, const SumClue& sum) {
  const CellMask added = sum.Added();
  const bool turned = added.Empty() || (sum.total < 0 && !sum.subtracted.Empty());
  const CellMask& more = turned ? sum.subtracted : added;
  const char* sentence = Msg("So {cells} is {total} more than {others}.");
  if (sum.total == 0) sentence = Msg("So {cells} equals {others}.");
  if (more == sum.mask) sentence = Msg("So {cells} is {total}.");
  to.Say(Tr(sentence, Arg("cells", to.names.Terms(sum, more)), Arg("total", std::abs(sum.total)),
            Arg("others", to.names.Terms(sum, sum.mask - more))),
         sum.mask);
}

void SayHouseSum(Teller& to, const SumClue& sum) {
  const CellMask area = AreaOf(sum.houses);
  const int count = static_cast<int>(sum.houses.size());
  to.Say(TrPlural("{houses} adds up to {total}.", "{houses} add up to {total}.", count,
                  Arg("houses", to.names.Of(sum.houses)),
                  Arg("total", count * SumUpTo(to.model.size))),
         area);
  CellMask covered;
  std::string totals;
  int total = 0;
  int plain = 0;
  bool cages = true;
  for (const SumClue* taken : sum.taken) {
    if (!taken->subtracted.Empty()) {
      to.Say(Tr("By {thing}, {cells} equals {others}.", Arg("thing", to.names.Of(*taken)),
                Arg("cells", to.names.Terms(*taken, taken->Added())),
                Arg("others", to.names.Terms(*taken, taken->subtracted))),
             taken->mask);
      continue;
    }
    covered |= taken->mask;
    totals += fmt::format("{}{}", plain++ == 0 ? "" : "+", taken->total);
    total += taken->total;
    cages &= taken->technique == TechniqueId::CageCombinations;
  }
  const CellMask out = covered - area;
  if (plain > 1) totals += fmt::format("={}", total);
  if (plain > 0) {
    const auto sums = Arg("sums", totals);
    to.Say(cages
               ? TrPlural("A cage there makes {sums}.", "The cages there make {sums}.", plain, sums)
               : TrPlural("A sum there makes {sums}.", "The sums there make {sums}.", plain, sums),
           covered);
  }
  if (plain == std::ssize(sum.taken) && !area.Contains(covered)) {
    to.Say(TrPlural("That includes {cells}, which sticks out.",
                    "That includes {cells}, which stick out.", out.Size(),
                    Arg("cells", to.names.AndCells(out))),
           out);
  }
  if (plain == std::ssize(sum.taken) && !covered.Contains(area)) {
    to.Say(Tr("That leaves out {cells}.", Arg("cells", to.names.AndCells(area - covered))),
           area - covered);
  }
  SayEquation(to, sum);
}

std::vector<Digits> CombinationsOf(const Teller& to, const SumClue& sum, bool arranged) {
  Way blanks;
  for (const int cell : sum.mask & to.board.Blanks()) blanks.push_back(to.board[cell]);
  std::vector<Digits> sets;
  for (const Digits set : SetsWithSum(std::ssize(blanks), RestOf(sum, to.board), to.model.size)) {
    Way used(blanks.size());
    if (MayHoldSet(blanks, set) && (!arranged || Arrange(blanks, set, used.data())))
      sets.push_back(set);
  }
  return sets;
}

bool ListCombinations(Teller& to, const SumClue& sum, const std::vector<Digits>& sets) {
  if (std::ssize(sets) > mostCombinationsSaid) return false;
  std::vector<std::string> spelt;
  for (const Digits set : sets) spelt.push_back(Spelt(set, '+'));
  std::ranges::sort(spelt);
  const CellMask blanks = sum.mask & to.board.Blanks();
  const auto all = SetsWithSum(blanks.Size(), RestOf(sum, to.board), to.model.size);
  const bool narrowed =
      std::ranges::upper_bound(all, to.model.all) - all.begin() > std::ssize(sets);
  to.Say(Tr(narrowed ? Msg("With the candidates in these {number} cells, that can only be {sets}.")
                     : Msg("In {number} different digits, that can only be {sets}."),
            Arg("number", blanks.Size()), Arg("sets", OrList(spelt))),
         blanks);
  return true;
}

}  // namespace

void SaySum(Teller& to, const SumClue& sum) {
  if (!sum.houses.empty()) {
    SayHouseSum(to, sum);
  } else if (sum.IsArrow()) {
    to.Say(Tr("The digits along {thing} add up to its bulb.", Arg("thing", to.names.Of(sum))),
           sum.mask);
  } else if (sum.subtracted.Empty() && sum.total == to.model.rules.constraints[sum.source].value) {
    const bool cage = sum.technique == TechniqueId::CageCombinations;
    const std::string thing =
        cage ? Tr("the cage at {cell}", Arg("cell", to.names.Cell(sum.mask.First())))
             : to.names.Terms(sum, sum.mask);
    to.Say(Tr(cage ? Msg("{cells} adds up to {total}.") : Msg("By {thing}, {cells} is {total}."),
              Arg("thing", to.names.Of(sum)), Arg("cells", thing), Arg("total", sum.total)),
           sum.mask);
  } else {
    to.Say(to.names.RuleOf(sum.source), sum.mask);
    SayEquation(to, sum);
  }
  const CellMask blanks = sum.mask & to.board.Blanks();
  if (blanks == sum.mask || !sum.subtracted.Empty()) return;
  const int rest = RestOf(sum, to.board);
  to.Say(Tr("The filled cells make {filled}, which leaves {rest} for {cells}.",
            Arg("filled", sum.total - rest), Arg("rest", rest),
            Arg("cells", to.names.Terms(sum, blanks))),
         sum.mask);
}

bool SayCombinations(Teller& to, const SumClue& sum) {
  return ListCombinations(to, sum, CombinationsOf(to, sum, true));
}

void TellSum(Teller& to, const SumClue& sum, const Finding& finding) {
  const CellMask blanks = sum.mask & to.board.Blanks();
  if (blanks.Size() == 1) {
    if (sum.subtracted.Empty()) return;
    std::array<std::string, 2> sides;
    for (const int cell : sum.mask) {
      std::string& side = sides[sum.subtracted.Has(cell) ? 1 : 0];
      const int weight = std::abs(sum.weights[sum.PlaceOf(cell)]);
      side += fmt::format(
          "{}{}{}", side.empty() ? "" : "+", weight == 1 ? "" : fmt::format("{}×", weight),
          blanks.Has(cell) ? to.names.Cell(cell) : std::to_string(Lowest(to.board[cell])));
    }
    if (sum.total != 0) sides[sum.total > 0 ? 1 : 0] += fmt::format("+{}", std::abs(sum.total));
    return to.Say(Tr("With the digits filled in, {cells} equals {others}.", Arg("cells", sides[0]),
                     Arg("others", sides[1])),
                  sum.mask);
  }
  if (sum.IsCage()) {
    const std::vector<Digits> sets = CombinationsOf(to, sum, false);
    Digits some = 0;
    for (const Digits set : sets) some |= set;
    std::vector<Claim> unexplained = finding.removals;
    for (Claim& removal : unexplained) removal.digits &= some;
    if (!InBatches(unexplained).empty() && SayWays(to, sum)) return;
    return SayNoWay(to, sum, ListCombinations(to, sum, sets) ? unexplained : finding.removals);
  }
  const bool glance = finding.technique == sum.technique;
  if (!glance && SayWays(to, sum)) return;
  SayNoWay(to, sum, SayBounds(to, sum, finding.removals));
}

}  // namespace qd::sudoku::variants::coach
