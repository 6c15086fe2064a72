#include "sudoku/variant_coach/words/teller.h"

#include <algorithm>

#include "common/lists.h"
#include "common/text.h"
#include "sudoku/variant_coach/model/sum_clue.h"

namespace qd::sudoku::variants::coach {
namespace {

constexpr std::size_t longestSentence = 30;
constexpr int mostCellsInBatch = 6;

bool StartsWithCell(const std::string& text) {
  return text.size() > 1 && text[0] == 'r' && text[1] >= '1' && text[1] <= '9';
}

}  // namespace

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

bool IsShort(const std::string& sentence) { return Words(sentence).size() <= longestSentence; }

Teller::Teller(const Model& puzzleModel, const Board& before, const Technique& technique)
    : model(puzzleModel), board(before), names(puzzleModel), step{.technique = &technique} {}

Step Teller::Finish() {
  step.cells = pattern_.List();
  return std::move(step);
}

void Teller::Say(const std::string& sentence, const CellMask& cells) {
  const bool asItIs = StartsWithCell(sentence) || step.text.ends_with(',');
  step.parts.push_back({asItIs ? sentence : Capitalised(sentence), cells.List()});
  AppendSentence(step.text, step.parts.back().text);
}

void Teller::LookAt(const std::string& thing, const CellMask& area) {
  Where(Tr("Look at {thing}.", Arg("thing", thing)), area);
}

void Teller::Where(std::string sentence, const CellMask& area) {
  step.where = std::move(sentence);
  step.area = area.List();
}

void Teller::Draw(const CellMask& cells, Digits digits, Role role) {
  pattern_ |= cells;
  for (const int cell : cells) {
    for (const int digit : EachDigit(digits & board[cell])) Mark({cell, digit}, role);
  }
}

void Teller::Mark(CellDigit candidate, Role role) {
  if (Has(marked_[candidate.cell], candidate.digit)) return;
  marked_[candidate.cell] |= Only(candidate.digit);
  step.marks.push_back({candidate, role});
}

void Teller::Link(CellDigit from, CellDigit to, bool strong) {
  step.links.push_back({from, to, strong});
}

void Teller::RestOn(int source) {
  const auto place = std::ranges::lower_bound(step.constraints, source);
  if (source < 0 || (place != step.constraints.end() && *place == source)) return;
  step.constraints.insert(place, source);
}

void Teller::RestOn(const Clue& clue) {
  RestOn(clue.source);
  if (clue.kind != Clue::Kind::Sum) return;
  const auto& sum = static_cast<const SumClue&>(clue);
  for (const SumClue* taken : sum.taken) RestOn(taken->source);
  for (const Group* house : sum.houses) RestOn(house->source);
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
