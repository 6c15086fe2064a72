#include "sudoku/game/look.h"

#include "common/translate.h"

namespace qd::sudoku {
namespace {

void ShowNotes(CellLook& look, const CellState& state, DigitMask candidates, DigitMask marked) {
  look.centre = state.centre;
  look.corner = state.corner;
  look.noteColours = state.noteColours;
  if (!marked.Empty() || look.shade == HintShade::Pattern) look.centre = candidates | marked;
}

/// Keeps the entry of one digit in an array that has one for each.
template <typename Value>
void KeepOnly(std::array<Value, largestSize>& values, int digit) {
  const Value kept = values[digit - 1];
  values = {};
  values[digit - 1] = kept;
}

std::string Spaced(DigitMask digits) {
  std::string text;
  for (const int digit : digits) text += (text.empty() ? "" : " ") + DigitName(digit);
  return text;
}

}  // namespace

BoardLook BoardLook::Of(const BoardState& board, const SpotSet& givens, const SpotSet& wrong,
                        const Overlay& overlay, const Rulebook& rules) {
  BoardLook whole{{board.size}, CandidatesOf(board, rules)};
  const SpotSet all = rules.Whole().Cells();
  const auto flag = [&](const SpotSet& cells, bool CellLook::* member) {
    for (const Spot cell : cells& all) whole.cells[cell].*member = true;
  };
  const auto shade = [&](const SpotSet& cells, HintShade value) {
    for (const Spot cell : cells& all) whole.cells[cell].shade = value;
  };
  flag(givens, &CellLook::given);
  flag(rules.Clashes(ValuesOf(board)), &CellLook::clash);
  flag(overlay.checked & wrong, &CellLook::wrong);
  flag(overlay.selection, &CellLook::selected);
  flag(overlay.lit, &CellLook::lit);
  shade(overlay.hint.area, HintShade::Area);
  shade(overlay.hint.pattern, HintShade::Pattern);
  shade(overlay.hint.mistakes, HintShade::Mistake);
  int highlight = overlay.highlight;
  if (overlay.cursor && all.Has(*overlay.cursor)) {
    whole.cells[*overlay.cursor].cursor = true;
    if (overlay.shadePeers) flag(rules.Peers(*overlay.cursor), &CellLook::peer);
    if (highlight == 0 && overlay.highlightAtCursor) highlight = board[*overlay.cursor].value;
  }
  PerSpot<DigitMask> marked{board.size};
  for (const auto& [candidate, mark] : overlay.hint.marks) {
    if (board[candidate.cell].value != 0) continue;
    whole.cells[candidate.cell].marks.at(candidate.digit - 1) = mark;
    marked[candidate.cell].Add(candidate.digit);
  }
  const PerSpot<DigitMask>& candidates =
      overlay.hint.candidates.size == board.size ? overlay.hint.candidates : whole.candidates;
  for (std::size_t cell = 0; cell < board.values.size(); ++cell) {
    const CellState& state = board.values[cell];
    CellLook& look = whole.cells.values[cell];
    look.value = state.value;
    look.colour = state.colour;
    if (look.value == 0) ShowNotes(look, state, candidates.values[cell], marked.values[cell]);
    if (look.value == highlight || (look.centre | look.corner).Has(highlight)) {
      look.highlight = highlight;
    }
  }
  return whole;
}

CellLook BoardLook::Look(Spot cell, int digit) const {
  // A view of the last puzzle may ask for a cell or a digit that this one lacks.
  if (!cell.IsWithin(cells.size)) return {.hidden = true};
  CellLook look = cells[cell];
  if (digit == 0) return look;
  if (look.value != digit) {
    look.value = 0;
    look.given = look.clash = look.wrong = false;
  }
  if (look.highlight != digit) look.highlight = 0;
  look.possible = candidates[cell].Has(digit);
  look.centre &= {digit};
  look.corner &= {digit};
  KeepOnly(look.noteColours, digit);
  KeepOnly(look.marks, digit);
  return look;
}

SpotSet BoardLook::Differences(const BoardLook& other, int digit) const {
  if (cells.size != other.cells.size) return SpotSet::All();
  SpotSet changed;
  for (int number = 0; number < cells.size * cells.size; ++number) {
    if (cells.values[number] == other.cells.values[number] &&
        candidates.values[number] == other.candidates.values[number]) {
      continue;
    }
    const Spot cell = Spot::Numbered(number, cells.size);
    if (Look(cell, digit) != other.Look(cell, digit)) changed.Add(cell);
  }
  return changed;
}

std::string DescribeLook(const CellLook& look) {
  if (look.hidden) return Tr("hidden");
  std::string text = look.value == 0 ? Tr("blank")
                     : look.given    ? Tr("given {digit}", Arg("digit", DigitName(look.value)))
                                     : DigitName(look.value);
  const auto add = [&text](const std::string& remark) {
    // Translators: Joins the remarks on a cell, as in "7, clashes".
    text = Tr("{remarks}, {remark}", Arg("remarks", text), Arg("remark", remark));
  };
  if (look.possible) add(Tr("possible"));
  if (look.clash) add(Tr("clashes"));
  if (look.wrong) add(Tr("wrong"));
  if (!look.centre.Empty()) add(Tr("notes {digits}", Arg("digits", Spaced(look.centre))));
  if (!look.corner.Empty()) add(Tr("corner notes {digits}", Arg("digits", Spaced(look.corner))));
  if (look.colour != 0) add(Tr("colour {number}", Arg("number", look.colour)));
  if (look.shade != HintShade::None) add(Tr("part of the hint"));
  return text;
}

}  // namespace qd::sudoku
