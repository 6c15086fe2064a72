#include "sudoku/variant_coach/words/teller.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "common/lists.h"
#include "sudoku/variant_coach/model/sum_clue.h"

namespace qd::sudoku::variants::coach {
namespace {

constexpr int mostCellsInBatch = 6;

}  // namespace

CellMask CellsOf(const std::vector<Claim>& claims) {
  CellMask cells;
  for (const Claim claim : claims) cells.Add(claim.cell);
  return cells;
}

std::vector<Batch> InBatches(const std::vector<Claim>& claims) {
  std::vector<Batch> batches;
  for (const Claim claim : claims) {
    const auto same = std::ranges::find_if(batches, [&](const Batch& batch) {
      return batch.digits == claim.digits && batch.cells.Size() < mostCellsInBatch;
    });
    if (same != batches.end()) {
      same->cells.Add(claim.cell);
    } else if (claim.digits != 0) {
      batches.push_back({CellMask::Of(claim.cell), claim.digits});
    }
  }
  return batches;
}

Teller::Teller(const Model& puzzleModel, const Board& before, const Technique& technique)
    : model(puzzleModel), board(before), names(puzzleModel), step{.technique = &technique} {}

Step Teller::Finish() {
  step.cells = pattern_.List();
  for (const Step::Part& part : step.parts) AppendSentence(step.text, part.text);
  return std::move(step);
}

void Teller::Say(const std::string& sentence, const CellMask& cells) {
  CellMask lit = cells | names.CellsIn(sentence);
  for (const Step::Link& link : next_.links) {
    lit.Add(link.from.cell);
    lit.Add(link.to.cell);
  }
  const auto isUnlit = [&](const Step::Mark& mark) { return !lit.Has(mark.candidate.cell); };
  std::erase_if(next_.marks, isUnlit);
  if (next_.marks.empty()) {
    std::ranges::remove_copy_if(step.marks, std::back_inserter(next_.marks), isUnlit);
  }
  next_.text = Capitalised(sentence);
  next_.cells = lit.List();
  step.parts.push_back(std::exchange(next_, {}));
}

bool Teller::HasSaid(const std::string& sentence) const {
  return std::ranges::find(step.parts, sentence, &Step::Part::text) != step.parts.end();
}

void Teller::LeadWithLast() {
  std::ranges::rotate(step.parts, step.parts.end() - 1);
  step.parts.front().marks.clear();
}

void Teller::LookAt(const std::string& thing, const CellMask& area) {
  step.where = Tr("Look at {thing}.", Arg("thing", thing));
  step.area = area.List();
}

void Teller::StartAmong(const CellMask& cells) {
  const Group& house = *std::ranges::max_element(model.Houses(), {}, [&](const Group& one) {
    return std::pair((one.mask & cells).Size(), one.source == fromRegion);
  });
  step.where = Tr("Start with the candidates in {house}.", Arg("house", names.Of(house)));
  step.area = house.mask.List();
}

void Teller::Draw(const CellMask& cells, Digits digits, Role role) {
  pattern_ |= cells;
  for (const int cell : cells) {
    for (const int digit : EachDigit(digits & board[cell])) Mark({cell, digit}, role);
  }
}

void Teller::Mark(CellDigit candidate, Role role) {
  if (std::ranges::find(next_.marks, candidate, &Step::Mark::candidate) == next_.marks.end()) {
    next_.marks.push_back({candidate, role});
  }
  if (Has(marked_[candidate.cell], candidate.digit)) return;
  marked_[candidate.cell] |= Only(candidate.digit);
  step.marks.push_back({candidate, role});
}

void Teller::Link(CellDigit from, CellDigit to, bool strong) {
  step.links.push_back({from, to, strong});
  next_.links.push_back(step.links.back());
}

void Teller::RestOn(int source) {
  const auto place = std::ranges::lower_bound(step.constraints, source);
  if (source < 0 || (place != step.constraints.end() && *place == source)) return;
  step.constraints.insert(place, source);
}

void Teller::RestOn(const Clue& clue) {
  RestOn(clue.source);
  const SumClue* const sum = AsSum(clue);
  if (sum == nullptr) return;
  for (const SumClue* taken : sum->taken) RestOn(taken->source);
  for (const Group* house : sum->houses) RestOn(house->source);
}

void Teller::SayHowTheySee(const CellMask& some, const CellMask& others) {
  for (const int cell : some) {
    for (CellMask left = others & model.peers[cell]; !left.Empty();) {
      const int source = model.WhyPeers(cell, left.First());
      CellMask seen;
      for (const int other : left) {
        if (model.WhyPeers(cell, other) == source) seen.Add(other);
      }
      left -= seen;
      if (source < 0) continue;
      RestOn(source);
      Say(Tr("{cell} sees {cells} through {thing}.", Arg("cell", names.Cell(cell)),
             Arg("cells", names.AndCells(seen)), Arg("thing", names.OfSource(source))),
          seen | CellMask::Of(cell));
    }
  }
}

}  // namespace qd::sudoku::variants::coach
