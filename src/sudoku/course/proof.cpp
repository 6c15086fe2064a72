#include "sudoku/course/proof.h"

#include "common/translate.h"

// The proofs of the first lessons, whose boards have few notes or none.
namespace qd::sudoku::course {
namespace {

Caption PutIn(SpotDigit entry, Picture picture) {
  picture.pattern.Add(entry.cell);
  picture.entered = entry;
  return {Tr("{cell} is {digit}.", Arg("cell", entry.cell.Name()), Arg("digit", entry.digit)),
          std::move(picture)};
}

Caption LookAtUnit(const Unit& unit) {
  return {Tr("Look at {house}.", Arg("house", unit.InWords())), {.area = unit.cells}};
}

Proof LastCellProof(SpotDigit entry, const Unit& unit) {
  const Picture pattern{.area = unit.cells, .pattern = {entry.cell}};
  const std::string reason = Tr("It is the last empty cell of {house}, which lacks only {digit}.",
                                Arg("house", unit.InWords()), Arg("digit", entry.digit));
  return {LookAtUnit(unit), pattern, {{reason, pattern}}, PutIn(entry, pattern)};
}

/// Of the cells that hold the digit, the one that sees most of `open`.
Spot BestBlocker(const Sight& sight, int digit, const SpotSet& open) {
  const SpotSet holders = sight.Values().CellsWith(digit);
  Spot best = holders.First();
  for (const Spot holder : holders) {
    if ((sight.Peers(holder) & open).Size() > (sight.Peers(best) & open).Size()) best = holder;
  }
  return best;
}

/// The units of a cell through which it sees some others.
SpotSet LinesOfSight(const Sight& sight, Spot from, const SpotSet& seen) {
  const auto [row, column, box] = sight.UnitsOf(from);
  SpotSet cells;
  for (const Unit& unit : {box, row, column}) {
    if (unit.cells.Meets(seen - cells)) cells |= unit.cells;
  }
  return cells;
}

Proof ScanProof(const Sight& sight, SpotDigit entry, const Unit& unit) {
  const auto digit = Arg("digit", entry.digit);
  const std::string house = unit.InWords();
  Picture picture{.area = unit.cells, .highlight = entry.digit};
  Proof proof{
      .nudge = {Tr("Where can {digit} go in {house}?", digit, Arg("house", house)), picture}};
  for (SpotSet open = (unit.cells & sight.Blanks()) - SpotSet{entry.cell}; !open.Empty();) {
    const Spot blocker = BestBlocker(sight, entry.digit, open);
    const SpotSet seen = sight.Peers(blocker) & open;
    picture.Mark(seen, entry.digit, HintMark::Eliminate).pattern.Add(blocker);
    proof.reasons.push_back({Tr("The {digit} in {cell} rules out {cells}.", digit,
                                Arg("cell", blocker.Name()), Arg("cells", AllOf(seen))),
                             picture});
    proof.reasons.back().picture.area |= LinesOfSight(sight, blocker, seen);
    open -= seen;
  }
  proof.pattern = picture;
  proof.result = PutIn(entry, picture);
  proof.reasons.push_back({Tr("That leaves {cell} as the only place for {digit} in {house}.", digit,
                              Arg("cell", entry.cell.Name()), Arg("house", house)),
                           proof.result.picture});
  return proof;
}

Proof OnlyDigitProof(const Sight& sight, SpotDigit entry) {
  Proof proof{.nudge = LookAtUnit(sight.BoxOf(entry.cell))};
  Picture picture{.pattern = {entry.cell}};
  DigitMask counted;
  for (const Unit& unit : sight.UnitsOf(entry.cell)) {
    const DigitMask more = sight.DigitsIn(unit.cells) - counted;
    if (more.Empty()) continue;
    counted |= more;
    picture.area |= unit.cells;
    Picture one{.area = unit.cells, .pattern = {entry.cell}};
    for (const int digit : counted) one.Mark({entry.cell}, digit, HintMark::Eliminate);
    proof.reasons.push_back({Tr("In {house}, it sees {digits}.", Arg("house", unit.InWords()),
                                Arg("digits", AllOf(sight.DigitsIn(unit.cells)))),
                             one});
  }
  proof.pattern = picture;
  proof.result = PutIn(entry, picture);
  proof.reasons.push_back({Tr("That leaves only {digit} for {cell}.", Arg("digit", entry.digit),
                              Arg("cell", entry.cell.Name())),
                           proof.result.picture});
  return proof;
}

/// With every candidate noted, a single needs no more than a look.
Proof NotedSingleProof(const Sight& sight, SpotDigit entry) {
  const bool naked = (sight.WaysTo(entry) & byCell) != 0;
  const Unit unit = naked ? sight.BoxOf(entry.cell) : *sight.UnitFor(entry, byAnyWay);
  const Picture pattern{.area = naked ? SpotSet() : unit.cells, .pattern = {entry.cell}};
  const std::string reason =
      naked ? Tr("That is its only candidate: a naked single.")
            : Tr("No other cell of {house} has that candidate: a hidden single.",
                 Arg("house", unit.InWords()));
  return {LookAtUnit(unit), pattern, {{reason, pattern}}, PutIn(entry, pattern)};
}

std::optional<Proof> ProveSingle(const Recipe& recipe, const Sight& sight, SpotDigit entry) {
  if ((sight.WaysTo(entry) & recipe.ways) == 0) return std::nullopt;
  if (recipe.notes) return NotedSingleProof(sight, entry);
  const std::optional<Unit> unit = sight.UnitFor(entry, recipe.ways);
  if (!unit) return OnlyDigitProof(sight, entry);
  return (unit->cells & sight.Blanks()).IsSingle() ? LastCellProof(entry, *unit)
                                                   : ScanProof(sight, entry, *unit);
}

Proof NamingProof(const Sight& sight, SpotDigit entry) {
  const Unit unit = sight.UnitsOf(entry.cell)[IsMiddleOfBox(entry.cell) ? 2 : 0];
  const Caption where = Whereabouts(sight, entry.cell);
  return {LookAtUnit(unit), where.picture, {}, {where.text, PutIn(entry, where.picture).picture}};
}

Proof TidyingProof(const Sight& sight, SpotDigit note) {
  Caption reason = *SeenDigit(sight, note);
  reason.picture.Mark({note.cell}, note.digit, HintMark::Eliminate);
  return {{Tr("Check the notes for {digit}.", Arg("digit", note.digit)), {.highlight = note.digit}},
          reason.picture,
          {reason},
          {Tr("Remove {digits} from {cells}.", Arg("digits", note.digit),
              Arg("cells", note.cell.Name())),
           reason.picture}};
}

}  // namespace

std::optional<Proof> Prove(const Recipe& recipe, const Setting& setting, SpotDigit answer,
                           CancelToken cancel) {
  // No sound step gives any other answer, and some searches are long.
  const bool isTrue = (setting.solution[answer.cell] == answer.digit) != setting.removing;
  if (!isTrue || !setting.candidates[answer.cell].Has(answer.digit)) return std::nullopt;
  if (!recipe.techniques.empty()) return ProveByCoach(recipe, setting, answer, cancel);
  const Sight sight(setting.rules, setting.values);
  if (recipe.skill == Skill::Single) return ProveSingle(recipe, sight, answer);
  if (answer != setting.example) return std::nullopt;
  return recipe.skill == Skill::Naming ? NamingProof(sight, answer) : TidyingProof(sight, answer);
}

std::optional<Caption> SeenDigit(const Sight& sight, SpotDigit entry) {
  for (const Unit& unit : sight.UnitsOf(entry.cell)) {
    const SpotSet holders = unit.cells & sight.Values().CellsWith(entry.digit);
    if (holders.Empty()) continue;
    return Caption{
        Tr("There is already one {digit} in {house}, in {cell}.", Arg("digit", entry.digit),
           Arg("house", unit.InWords()), Arg("cell", holders.First().Name())),
        {.area = unit.cells, .pattern = holders | SpotSet{entry.cell}}};
  }
  return std::nullopt;
}

Caption Whereabouts(const Sight& sight, Spot cell) {
  const auto [row, column, box] = sight.UnitsOf(cell);
  return {Tr("{cell} is in row {row}, column {column} and box {box}.", Arg("cell", cell.Name()),
             Arg("row", row.number), Arg("column", column.number), Arg("box", box.number)),
          {.area = row.cells | column.cells, .pattern = {cell}}};
}

}  // namespace qd::sudoku::course
