#include "sudoku/coach/forcing/narration.h"

#include <algorithm>
#include <map>

#include "common/text.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku::forcing {
namespace {

std::string CellName(Option option) { return CandidateOf(option).cell.Name(); }

/// What tells a candidate from the others of a unit: its digit in a cell, its cell in a house.
std::string NameWithin(Unit unit, Option option) {
  return IsCell(unit) ? std::to_string(CandidateOf(option).digit) : CellName(option);
}

/// `r1c2` or `the 5 of row 1`.
std::string UnitName(Unit unit) {
  if (IsCell(unit)) return Cell(unit).Name();
  return fmt::format("the {} of {}", DigitOf(unit), HouseOf(unit).Name());
}

/// `be 3 or 4`, or `go in r1c2 or r1c3`.
std::string Take(Unit unit, const std::vector<std::string>& names) {
  return (IsCell(unit) ? "be " : "go in ") + Listed(names, "or");
}

/// Tells one net, which may be a lemma within others. A chain is told as a paragraph, and a net
/// with a line for each sentence.
class Narrator {
 public:
  Narrator(const OpenSlots& board, const Net& net, const Narrator* outer = nullptr)
      : board_(board), net_(net), outer_(outer), gap_(" ") {
    if (net.Reasoning().remembers) gap_ = (outer != nullptr ? outer->gap_ : "\n") + "  ";
  }

  /// From the assumption to a fact.
  std::string Reach(int fact) const {
    const Fact& last = net_.Trail()[fact];
    return Steps({&fact, 1}) +
           (last.rule == Rule::Excluded ? gap_ + "So " + Denial(last.literal.Subject()) : "");
  }

  /// From the assumption to the contradiction.
  std::string Refute() const {
    const std::string text = Steps(net_.Contradiction()) + gap_ + "But ";
    if (const std::optional<Unit> unit = net_.Emptied()) {
      return fmt::format("{}{} cannot {}, which leaves nothing for it.", text, UnitName(*unit),
                         Take(*unit, Losses(*unit, Literal::count)));
    }
    return text + Denial(net_.Trail()[net_.Contradiction()[0]].literal.Subject());
  }

 private:
  /// In a few words, why a candidate is false.
  std::string Why(Option option) const {
    if (net_.IsGone(option, 0)) return outer_->Why(option);
    const Fact& fact = net_.Trail()[net_.Find(Literal(option, false))];
    if (fact.rule == Rule::Assumed) return "as supposed";
    if (fact.rule != Rule::Excluded) return "shown above";
    const Literal cause = net_.Trail()[fact.basis].literal;
    if (!IsCell(fact.unit)) return Claim(cause);
    return fmt::format("that cell is {}", CandidateOf(cause.Subject()).digit);
  }

  std::string Denial(Option option) const {
    return fmt::format("{} cannot be {} ({}).", CellName(option), CandidateOf(option).digit,
                       Why(option));
  }

  /// The candidates that a unit has lost by the first `count` facts, grouped by their causes.
  std::vector<std::string> Losses(Unit unit, int count, std::optional<Option> but = {}) const {
    std::map<std::string, std::vector<std::string>> namesByCause;
    for (const Option member : Members{unit, board_[unit]}) {
      if (member == but || !net_.IsGone(member, count)) continue;
      namesByCause[Why(member)].push_back(NameWithin(unit, member));
    }
    std::vector<std::string> losses;
    for (const auto& [cause, names] : namesByCause) {
      losses.push_back(fmt::format("{} ({})", Listed(names, "or"), cause));
    }
    return losses;
  }

  std::string Single(const Fact& fact) const {
    const Option last = fact.literal.Subject();
    return fmt::format("{} cannot {}, so it {} {}.", UnitName(fact.unit),
                       Take(fact.unit, Losses(fact.unit, fact.basis, last)),
                       IsCell(fact.unit) ? "is" : "goes in", NameWithin(fact.unit, last));
  }

  /// What a unit of a pattern has left, and why.
  std::string Remains(Unit unit, int count) const {
    std::vector<std::string> kept;
    for (const Option member : Members{unit, board_[unit]}) {
      if (!net_.IsGone(member, count)) kept.push_back(NameWithin(unit, member));
    }
    const std::vector<std::string> losses = Losses(unit, count);
    return fmt::format("{} must {}{}", UnitName(unit), Take(unit, kept),
                       losses.empty() ? "" : ", not " + Listed(losses, "or"));
  }

  /// A pattern with all that the proof draws from it, if `fact` is the first of that.
  std::string Pattern(const Fact& fact, std::span<const int> proof) const {
    std::vector<std::string> claims;
    for (const int place : proof) {
      const Fact& other = net_.Trail()[place];
      if (other.rule != Rule::Pattern || other.basis != fact.basis) continue;
      if (other.unit != fact.unit || other.second != fact.second) continue;
      if (&other < &fact) return {};
      claims.push_back(Claim(other.literal));
    }
    std::string text = Capitalised(Remains(fact.unit, fact.basis));
    if (fact.second != fact.unit) text += "; " + Remains(fact.second, fact.basis);
    return fmt::format("{}{}. Whichever it is, {}.", gap_, text, Listed(claims));
  }

  std::string Lemma(int fact) const {
    const Net refutation = net_.Refutation(fact);
    const Literal literal = net_.Trail()[fact].literal;
    return fmt::format("{0}Suppose also that {1}.{2}{0}So {3}.", gap_, Claim(literal.Opposite()),
                       Narrator(board_, refutation, this).Refute(), Claim(literal));
  }

  /// A sentence for each fact of a proof but the plain exclusions, which are told where needed.
  std::string Steps(std::span<const int> goals) const {
    const std::vector<int> proof = net_.Proof(goals);
    std::string text;
    for (const int place : proof) {
      const Fact& fact = net_.Trail()[place];
      if (fact.rule == Rule::Last) text += gap_ + Capitalised(Single(fact));
      if (fact.rule == Rule::Pattern) text += Pattern(fact, proof);
      if (fact.rule == Rule::Lemma) text += Lemma(place);
    }
    return text;
  }

  const OpenSlots& board_;
  const Net& net_;
  const Narrator* outer_;
  /// What goes before each sentence.
  std::string gap_;
};

Literal AssumptionOf(const Net& net) { return net.Trail().front().literal; }

void LookAtCell(Step& step, Cell cell) {
  step.where = fmt::format("Follow what each choice in {} leads to.", cell.Name());
  step.area = {cell};
}

}  // namespace

std::string Claim(Literal literal) {
  const auto [cell, digit] = CandidateOf(literal.Subject());
  return fmt::format("{} is {}{}", cell.Name(), literal.IsOn() ? "" : "not ", digit);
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
  return Narrator(board, net).Reach(fact);
}

void DescribeContradiction(Step& step, const OpenSlots& board, const Net& net) {
  const Literal assumption = AssumptionOf(net);
  DrawProof(step, net, net.Contradiction());
  LookAtCell(step, CandidateOf(assumption.Subject()).cell);
  Say(step, fmt::format("Suppose that {}.{}\nThat is a contradiction, so {}.", Claim(assumption),
                        Narrator(board, net).Refute(), Claim(assumption.Opposite())));
}

void DescribeCases(Step& step, const OpenSlots& board, std::span<const Net* const> cases,
                   std::optional<Unit> unit, Literal result) {
  const Literal first = AssumptionOf(*cases.front());
  std::vector<std::string> choices;
  std::string text;
  for (const Net* net : cases) {
    const int goal = net->Find(result);
    const Literal assumption = AssumptionOf(*net);
    DrawProof(step, *net, {&goal, 1});
    if (unit) choices.push_back(NameWithin(*unit, assumption.Subject()));
    text += fmt::format("Suppose that {}.{}\n", Claim(assumption), TellProof(board, *net, goal));
  }
  if (unit && !IsCell(*unit)) {
    step.houses = {HouseOf(*unit)};
    LookAt(step, HouseOf(*unit));
  } else {
    LookAtCell(step, CandidateOf(first.Subject()).cell);
  }
  const std::string opening = unit ? UnitName(*unit) + " must " + Take(*unit, choices)
                                   : "Either " + Claim(first) + " or it is not";
  Say(step, fmt::format("{}.\n{}In every case {}.", Capitalised(opening), text, Claim(result)));
}

}  // namespace qd::sudoku::forcing
