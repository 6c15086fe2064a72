#include "sudoku/coach/wording.h"

#include <algorithm>

#include "sudoku/coach/techniques/houses.h"

namespace qd::sudoku {
namespace {

/// Of a simple step.
constexpr std::size_t usualParts = 6;
constexpr std::size_t usualLength = 256;

constexpr Phrase placed = MsgIn("placements", "{digits} in {cells}");
constexpr Phrase removed = MsgIn("removals", "{digits} from {cells}");

CandidateSet ToSet(const std::vector<Candidate>& candidates) {
  CandidateSet set;
  for (const Candidate candidate : candidates) set.Add(candidate);
  return set;
}

/// `4 and 7 from r1c2; 5 from r3c3`: digits with the same cells go together.
std::string Grouped(const CandidateSet& candidates, Phrase group) {
  std::vector<std::string> groups;
  DigitSet left = candidates.Digits();
  while (!left.Empty()) {
    const CellSet cells = candidates[left.First()];
    DigitSet alike;
    for (const int digit : left) {
      if (candidates[digit] == cells) alike.Add(digit);
    }
    left -= alike;
    groups.push_back(Tr(group, Arg("digits", Names(alike)), Arg("cells", Names(cells))));
  }
  return SemicolonList(groups);
}

void AddMarks(std::vector<Mark>& marks, CellSet cells, int digit, Role role) {
  for (const Cell cell : cells) {
    const Candidate candidate{cell, digit};
    if (std::ranges::find(marks, candidate, &Mark::candidate) != marks.end()) continue;
    marks.push_back({candidate, role});
  }
}

void AddMarks(std::vector<Mark>& marks, const CandidateSet& candidates, Role role) {
  const DigitSet digits = candidates.Digits();
  for (const Cell cell : candidates.Cells()) {
    for (const int digit : digits) AddMarks(marks, candidates[digit] & CellSet{cell}, digit, role);
  }
}

/// The length of a text's first sentence, with the space after it.
std::size_t FirstSentenceLength(std::string_view text) {
  std::size_t length = text.size();
  for (const std::string_view stop : {". ", "。"}) {
    const std::size_t at = text.find(stop);
    if (at != std::string_view::npos) length = std::min(length, at + stop.size());
  }
  return length;
}

/// Tells a sentence with the step's marks in the cells that it names, or all if it names none, and
/// with the `open` arrows that lead to those cells from what has been named.
void TellWithDrawing(Step& step, std::string_view sentence, CellSet& named,
                     std::vector<Link>& open) {
  const CellSet here = CellsNamedIn(sentence);
  const CellSet lit = here.Empty() ? step.cells : here;
  named |= here;
  Reason reason = Tell(step, sentence).Light(lit);
  for (const auto& [candidate, role] : step.marks) {
    reason.Show(lit & CellSet{candidate.cell}, candidate.digit, role);
  }
  std::erase_if(open, [&](const Link& link) {
    const bool isTold = named.Has(link.from.cell) && named.Has(link.to.cell);
    if (isTold) reason.Arrow(link);
    return isTold;
  });
}

/// Tells a result that is too long for one sentence, a few cells of one digit at a time.
void ListResult(Step& step) {
  constexpr int mostCells = 12;
  const CandidateSet victims = ToSet(step.eliminations);
  for (const int digit : victims.Digits()) {
    for (CellSet left = victims[digit]; !left.Empty();) {
      Step some;
      for (; !left.Empty() && std::ssize(some.eliminations) < mostCells; left = Rest(left)) {
        some.eliminations.push_back({left.First(), digit});
      }
      Tell(step, Result(some));
    }
  }
}

}  // namespace

std::string Result(const Step& step) {
  std::string text;
  if (!step.placements.empty()) {
    text = Tr("Put {placements}.", Arg("placements", Grouped(ToSet(step.placements), placed)));
  }
  if (step.eliminations.empty()) return text;
  AppendSentence(
      text, Tr("Remove {removals}.", Arg("removals", Grouped(ToSet(step.eliminations), removed))));
  return text;
}

Reason& Reason::Light(CellSet cells) {
  part_.cells |= cells;
  return *this;
}

Reason& Reason::Show(const CandidateSet& candidates, Role role) {
  AddMarks(part_.marks, candidates, role);
  return Light(candidates.Cells());
}

Reason& Reason::Show(CellSet cells, int digit, Role role) {
  AddMarks(part_.marks, cells, digit, role);
  return Light(cells);
}

Reason& Reason::Arrow(const Link& link) {
  part_.links.push_back(link);
  return Light({link.from.cell, link.to.cell});
}

Reason Tell(Step& step, std::string_view sentence) {
  if (step.parts.empty()) step.parts.reserve(usualParts);
  step.parts.push_back({Capitalised(sentence), CellsNamedIn(sentence)});
  return Reason(step.parts.back());
}

void Say(Step& step, const std::vector<std::string>& texts) {
  CellSet named;
  std::vector<Link> open = step.links;
  for (std::string_view text : texts) {
    while (!text.empty()) {
      std::string_view sentence = text.substr(0, FirstSentenceLength(text));
      text.remove_prefix(sentence.size());
      if (sentence.ends_with(' ')) sentence.remove_suffix(1);
      TellWithDrawing(step, sentence, named, open);
    }
  }
}

void Conclude(Step& step) {
  StepPart conclusion{Result(step), Victims(step)};
  for (const Candidate placement : step.placements) conclusion.cells.Add(placement.cell);
  if (step.placements.empty() && !IsShort(conclusion.text)) {
    conclusion.text =
        TrSeveral("This removes {count} candidates.", static_cast<int>(step.eliminations.size()));
    ListResult(step);
  }
  step.parts.insert(step.parts.begin(), std::move(conclusion));
  const bool hasArrows = !step.links.empty();
  step.text.reserve(usualLength);
  for (const StepPart& part : step.parts) {
    AppendSentence(step.text, part.text);
    if (!hasArrows) step.links.insert(step.links.end(), part.links.begin(), part.links.end());
  }
}

void LookAt(Step& step, House house) {
  step.where = Tr("Look at {house}.", Arg("house", house.InWords()));
  step.area = house.Cells();
}

void StartIn(Step& step, House house) {
  step.where = Tr("Start with the candidates in {house}.", Arg("house", house.InWords()));
  step.area = house.Cells();
}

void LookAtDigit(Step& step, int digit) {
  StartIn(step, step.houses.front());
  step.nudge = Tr("Compare the places for {digit} in {houses}.", Arg("digit", digit),
                  Arg("houses", Names(step.houses)));
}

House LookAround(Step& step, CellSet cells) {
  const House fullest =
      std::ranges::max(boxesFirst, {}, [&](House house) { return (house.Cells() & cells).Size(); });
  DigitSet digits;
  for (const Mark& mark : step.marks) {
    if ((fullest.Cells() & cells).Has(mark.candidate.cell)) digits.Add(mark.candidate.digit);
  }
  StartIn(step, fullest);
  step.nudge = Tr("Start from the places for {digits} in {house}.", Arg("digits", Names(digits)),
                  Arg("house", fullest.InWords()));
  return fullest;
}

CellSet Victims(const Step& step, int digit) { return ToSet(step.eliminations)[digit]; }

CellSet Victims(const Step& step) {
  CellSet cells;
  for (const Candidate candidate : step.eliminations) cells.Add(candidate.cell);
  return cells;
}

void Draw(Step& step, const CandidateSet& candidates, Role role) {
  step.cells |= candidates.Cells();
  AddMarks(step.marks, candidates, role);
}

}  // namespace qd::sudoku
