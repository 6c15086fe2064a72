#include "sudoku/coach/forcing/narration.h"

#include <algorithm>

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

/// Tells one net, which may be a lemma within others.
class Narrator {
 public:
  Narrator(const OpenSlots& board, const Net& net, const Narrator* outer = nullptr)
      : board_(board), net_(net), outer_(outer), indent_(outer ? outer->indent_ + "  " : "") {}

  /// From the assumption to a fact.
  std::string Reach(int fact) const {
    std::string text = Steps({&fact, 1});
    const Fact& last = net_.Trail()[fact];
    if (last.rule == Rule::Excluded) Append(text, "So " + Denial(last.literal.Subject()));
    return text;
  }

  /// From the assumption to the contradiction.
  std::string Refute() const {
    std::string text = Steps(net_.Contradiction());
    if (const std::optional<Unit> unit = net_.Emptied()) {
      Append(text, fmt::format("But that leaves nothing for {}: it cannot {}.", UnitName(*unit),
                               Take(*unit, Losses(*unit, Literal::count))));
    } else {
      Append(text, "But " + Denial(net_.Trail()[net_.Contradiction()[0]].literal.Subject()));
    }
    return text;
  }

 private:
  /// Adds a sentence to the line, or starts one after a lemma.
  void Append(std::string& text, const std::string& sentence) const {
    text += (text.ends_with('\n') ? indent_ : " ") + Capitalised(sentence);
  }

  /// In a few words, why a candidate is false.
  std::string Why(Option option) const {
    if (net_.IsGone(option, 0)) return outer_->Why(option);
    const Fact& fact = net_.Trail()[net_.Find(Literal(option, false))];
    if (fact.rule == Rule::Assumed) return "as supposed";
    if (fact.rule != Rule::Excluded) return "shown above";
    return Claim(net_.Trail()[fact.basis].literal);
  }

  std::string Denial(Option option) const {
    return fmt::format("{} cannot be {} ({}).", CellName(option), CandidateOf(option).digit,
                       Why(option));
  }

  /// The candidates that a unit has lost by the first `count` facts, each with its cause.
  std::vector<std::string> Losses(Unit unit, int count, std::optional<Option> but = {}) const {
    std::vector<std::string> losses;
    for (const Option member : Members{unit, board_[unit]}) {
      if (member == but || !net_.IsGone(member, count)) continue;
      losses.push_back(fmt::format("{} ({})", NameWithin(unit, member), Why(member)));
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

  std::string Pattern(const Fact& fact) const {
    std::string text = Remains(fact.unit, fact.basis);
    if (fact.second != fact.unit) text += "; " + Remains(fact.second, fact.basis);
    return fmt::format("{}; either way, {}.", text, Claim(fact.literal));
  }

  std::string Lemma(int fact) const {
    const Net refutation = net_.Refutation(fact);
    const Narrator inner(board_, refutation, this);
    const Literal literal = net_.Trail()[fact].literal;
    return fmt::format("{}Suppose also that {}.{}", inner.indent_, Claim(literal.Opposite()),
                       inner.Close(inner.Refute(), "So " + Claim(literal) + ".\n"));
  }

  std::string Close(std::string text, const std::string& sentence) const {
    Append(text, sentence);
    return text;
  }

  /// A sentence for each fact of a proof but the plain exclusions, which are told where needed.
  std::string Steps(std::span<const int> goals) const {
    std::string text;
    for (const int place : net_.Proof(goals)) {
      const Fact& fact = net_.Trail()[place];
      if (fact.rule == Rule::Last) Append(text, Single(fact));
      if (fact.rule == Rule::Pattern) Append(text, Pattern(fact));
      if (fact.rule == Rule::Lemma) text += (text.ends_with('\n') ? "" : "\n") + Lemma(place);
    }
    return text;
  }

  const OpenSlots& board_;
  const Net& net_;
  const Narrator* outer_;
  std::string indent_;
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
    text += fmt::format("Suppose that {}.{}", Claim(assumption), TellProof(board, *net, goal));
    if (!text.ends_with('\n')) text += '\n';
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
