#include "sudoku/coach/forcing/narration.h"

#include <algorithm>
#include <vector>

#include "sudoku/coach/techniques/reasons.h"

namespace qd::sudoku::forcing {
namespace {

constexpr const char* suppose = Msg("Suppose that {claim}.");

Literal AssumptionOf(const Net& net) { return net.Trail().front().literal; }

Reason TellClaim(Step& step, const char* sentence, Literal literal) {
  return Tell(step, Tr(sentence, Arg("claim", Claim(literal))))
      .Show(CandidateSet(CandidateOf(literal.Subject())), literal.IsOn() ? Role::On : Role::Off);
}

/// That a unit has only these candidates.
void TellChoices(Step& step, Unit unit, const CandidateSet& choices) {
  if (IsCell(unit)) {
    TellCandidates(step, choices);
  } else {
    TellPlaces(step, HouseOf(unit), DigitOf(unit), choices.Cells());
  }
}

/// Candidates of one unit that are false for one reason.
struct Loss {
  /// The true candidate that excludes them; none if an earlier sentence has said that they are
  /// false.
  std::optional<Candidate> cause;
  CandidateSet lost;

  std::string Clause() const {
    const CellSet cells = lost.Cells();
    const DigitSet digits = lost.Digits();
    if (!cause && digits.Size() == 1) return NoneIs(cells, digits.First());
    if (!cause) {
      return Tr(MsgIn("claim", "{cell} is not {digit}"), Arg("cell", Names(cells)),
                Arg("digit", OrNames(digits)));
    }
    // Translators: these fill {cause}, which starts a sentence or follows "Then" or "But".
    return Tr(cells.Has(cause->cell) ? Msg("{cell} is {digit} and so not {digits}")
                                     : Msg("the {digit} in {cell} rules out {digits} in {cells}"),
              Arg("cell", cause->cell.Name()), Arg("digit", cause->digit),
              Arg("digits", OrNames(digits)), Arg("cells", Names(cells)));
  }

  void Show(Reason reason) const {
    reason.Show(lost, Role::Off);
    if (!cause) return;
    reason.Show(CandidateSet(*cause), Role::On);
    for (const Candidate candidate : lost.List()) reason.Arrow({*cause, candidate, false});
  }
};

/// Tells one net, which may be a lemma within others, from its assumption on.
class Narrator {
 public:
  /// Tells the assumption by `opening`.
  Narrator(Step& step, const OpenSlots& board, const Net& net, const char* opening = suppose,
           const Narrator* outer = nullptr)
      : step_(step), board_(board), net_(net), outer_(outer) {
    TellClaim(step, opening, AssumptionOf(net));
    first_ = step.parts.size();
  }

  /// On to a fact.
  void Reach(int fact) const {
    Steps({&fact, 1});
    const Fact& last = net_.Trail()[fact];
    if (last.rule == Rule::Excluded) Deny(Msg("Then {cause}."), last.literal.Subject());
    Indent();
  }

  /// On to the contradiction.
  void Refute() const {
    Steps(net_.Contradiction());
    if (const std::optional<Unit> unit = net_.Emptied()) {
      TellEmptied(*unit);
    } else {
      Deny(Msg("But {cause}."), net_.Trail()[net_.Contradiction()[0]].literal.Subject());
    }
    Indent();
  }

 private:
  void Indent() const {
    for (StepPart& part : std::span(step_.parts).subspan(first_)) ++part.depth;
  }

  std::optional<Candidate> CauseOfLosing(CandidateId id) const {
    if (net_.IsGone(id, 0)) return outer_->CauseOfLosing(id);
    const Fact& fact = net_.Trail()[net_.Find(Literal(id, false))];
    if (fact.rule != Rule::Excluded) return std::nullopt;
    return CandidateOf(net_.Trail()[fact.basis].literal.Subject());
  }

  void TellLoss(const char* sentence, const Loss& loss) const {
    loss.Show(Tell(step_, Tr(sentence, Arg("cause", loss.Clause()))));
  }

  void Deny(const char* sentence, CandidateId id) const {
    TellLoss(sentence, {CauseOfLosing(id), CandidateSet(CandidateOf(id))});
  }

  /// Whether the last sentence has said that a candidate is false.
  bool WasJustDenied(Candidate candidate) const {
    const std::vector<Mark>& marks = step_.parts.back().marks;
    return std::ranges::find(marks, Mark{candidate, Role::Off}) != marks.end();
  }

  /// The candidates that a unit has lost by the first `count` facts.
  CandidateSet Lost(Unit unit, int count) const {
    CandidateSet lost;
    for (const CandidateId member : Members{unit, board_[unit]}) {
      if (net_.IsGone(member, count)) lost.Add(CandidateOf(member));
    }
    return lost;
  }

  /// Those of `lost` that need telling, grouped by their causes.
  std::vector<Loss> Losses(Unit unit, const CandidateSet& lost) const {
    std::vector<Loss> losses;
    for (const CandidateId member : Members{unit, board_[unit]}) {
      const Candidate candidate = CandidateOf(member);
      if (!lost.Has(candidate) || WasJustDenied(candidate)) continue;
      const std::optional<Candidate> cause = CauseOfLosing(member);
      const auto same = std::ranges::find(losses, cause, &Loss::cause);
      (same != losses.end() ? *same : losses.emplace_back(cause)).lost.Add(candidate);
    }
    return losses;
  }

  void TellLosses(Unit unit, const CandidateSet& lost) const {
    for (const Loss& loss : Losses(unit, lost)) TellLoss(Msg("{cause}."), loss);
  }

  void TellEmptied(Unit unit) const {
    const CandidateSet lost = Lost(unit, Literal::count);
    TellLosses(unit, lost);
    Tell(step_, IsCell(unit)
                    ? Tr("That leaves no digit for {cell}.", Arg("cell", Cell(unit).Name()))
                    : Tr("That leaves no place for {digit} in {house}.",
                         Arg("digit", DigitOf(unit)), Arg("house", HouseOf(unit).InWords())))
        .Show(lost, Role::Off);
  }

  /// A unit's last candidate. A single cause shares its sentence.
  void TellLast(const Fact& fact) const {
    const Candidate last = CandidateOf(fact.literal.Subject());
    CandidateSet lost = Lost(fact.unit, fact.basis);
    lost[last.digit].Remove(last.cell);
    const std::vector<Loss> losses = Losses(fact.unit, lost);
    const bool joined = losses.size() == 1;
    if (!joined) TellLosses(fact.unit, lost);
    constexpr std::array inCell = {Msg("That leaves only {digit} for {cell}."),
                                   Msg("{cause}, which leaves only {digit} for {cell}.")};
    constexpr std::array inHouse = {
        Msg("That leaves {cell} as the only place for {digit} in {house}."),
        Msg("{cause}, which leaves {cell} as the only place for {digit} in {house}.")};
    Reason reason =
        Tell(step_, Tr((IsCell(fact.unit) ? inCell : inHouse)[joined ? 1 : 0],
                       Arg("cause", joined ? losses.front().Clause() : ""),
                       Arg("cell", last.cell.Name()), Arg("digit", last.digit),
                       Arg("house", IsCell(fact.unit) ? "" : HouseOf(fact.unit).InWords())));
    if (joined) losses.front().Show(reason);
    reason.Show(lost, Role::Off).Show(CandidateSet(last), Role::On);
    for (const Candidate gone : lost.List()) reason.Arrow({gone, last, true});
  }

  /// Tells what a unit of a pattern has left and why, and returns that.
  CandidateSet TellRemains(Unit unit, int count) const {
    CandidateSet kept;
    for (const CandidateId member : Members{unit, board_[unit]}) {
      if (!net_.IsGone(member, count)) kept.Add(CandidateOf(member));
    }
    TellLosses(unit, Lost(unit, count));
    TellChoices(step_, unit, kept);
    return kept;
  }

  /// A pattern with all that the proof draws from it, if `fact` is the first of that.
  void TellPattern(const Fact& fact, std::span<const int> proof) const {
    CandidateSet victims;
    for (const int place : proof) {
      const Fact& other = net_.Trail()[place];
      if (other.rule != Rule::Pattern || other.basis != fact.basis) continue;
      if (other.unit != fact.unit || other.second != fact.second) continue;
      if (&other < &fact) return;
      victims.Add(CandidateOf(other.literal.Subject()));
    }
    CandidateSet pattern = TellRemains(fact.unit, fact.basis);
    if (fact.second != fact.unit) pattern |= TellRemains(fact.second, fact.basis);
    for (const int digit : victims.Digits()) {
      Tell(step_, Tr("Whichever it is, {claim}.", Arg("claim", NoneIs(victims[digit], digit))))
          .Show(victims[digit], digit, Role::Off)
          .Show(pattern);
    }
  }

  void TellLemma(int fact) const {
    const Net refutation = net_.Refutation(fact);
    Narrator(step_, board_, refutation, Msg("Suppose also that {claim}."), this).Refute();
    TellClaim(step_, Msg("Take that back: under what is still supposed, {claim}."),
              net_.Trail()[fact].literal);
  }

  /// Each fact of a proof but the plain exclusions, which are told where they are needed.
  void Steps(std::span<const int> goals) const {
    const std::vector<int> proof = net_.Proof(goals);
    for (const int place : proof) {
      const Fact& fact = net_.Trail()[place];
      if (fact.rule == Rule::Last) TellLast(fact);
      if (fact.rule == Rule::Pattern) TellPattern(fact, proof);
      if (fact.rule == Rule::Lemma) TellLemma(place);
    }
  }

  Step& step_;
  const OpenSlots& board_;
  const Net& net_;
  const Narrator* outer_;
  /// The first part after the supposition.
  std::size_t first_ = 0;
};

/// The early stages and the first sentence of a step with a case for each candidate of a unit.
void OpenCases(Step& step, Unit unit, const CandidateSet& choices) {
  const CellSet cells = choices.Cells();
  if (IsCell(unit)) {
    StartIn(step, House::Box(cells.First().Box()));
    step.nudge =
        Tr("Try each candidate of {cell}, and follow what it forces.", Arg("cell", Names(cells)));
  } else {
    step.houses = {HouseOf(unit)};
    AskForTrial(step, HouseOf(unit), DigitOf(unit));
  }
  TellChoices(step, unit, choices);
}

}  // namespace

std::string Claim(Literal literal) {
  const Candidate candidate = CandidateOf(literal.Subject());
  return literal.IsOn() ? OneIs({candidate.cell}, {candidate.digit}) : IsNot(candidate);
}

void DrawProof(Step& step, const Net& net, std::span<const int> facts) {
  for (const int place : net.Proof(facts)) {
    const Fact& fact = net.Trail()[place];
    const Candidate candidate = CandidateOf(fact.literal.Subject());
    Draw(step, CandidateSet(candidate), fact.literal.IsOn() ? Role::On : Role::Off);
    if (fact.rule != Rule::Excluded && fact.rule != Rule::Last) continue;
    for (const int premise : net.Premises(place)) {
      const Link link{CandidateOf(net.Trail()[premise].literal.Subject()), candidate,
                      fact.literal.IsOn()};
      if (std::find(step.links.begin(), step.links.end(), link) == step.links.end()) {
        step.links.push_back(link);
      }
    }
  }
}

std::string TellProof(const OpenSlots& board, const Net& net, int fact) {
  Step told;
  Narrator(told, board, net).Reach(fact);
  for (const StepPart& part : told.parts) AppendSentence(told.text, part.text);
  return told.text;
}

void DescribeContradiction(Step& step, const OpenSlots& board, const Net& net) {
  const Literal assumption = AssumptionOf(net);
  DrawProof(step, net, net.Contradiction());
  AskForTrial(step, CandidateOf(assumption.Subject()));
  Narrator(step, board, net).Refute();
  TellClaim(step, Msg("That is a contradiction, so {claim}."), assumption.Opposite());
}

void DescribeCases(Step& step, const OpenSlots& board, std::span<const Net* const> cases,
                   std::optional<Unit> unit, Literal result) {
  CandidateSet choices;
  for (const Net* net : cases) choices.Add(CandidateOf(AssumptionOf(*net).Subject()));
  if (unit) {
    OpenCases(step, *unit, choices);
  } else {
    const Literal first = AssumptionOf(*cases.front());
    AskForTrial(step, CandidateOf(first.Subject()));
    TellClaim(step, Msg("Either {claim} or it is not."), first);
  }
  for (const Net* net : cases) {
    const int goal = net->Find(result);
    DrawProof(step, *net, {&goal, 1});
    Narrator(step, board, *net,
             net == cases.front() ? suppose : Msg("Suppose instead that {claim}."))
        .Reach(goal);
  }
  TellClaim(step, Msg("In every case {claim}."), result);
}

}  // namespace qd::sudoku::forcing
