#include <algorithm>

#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/coach/technique.h"
#include "sudoku/course/proof.h"
#include "sudoku/rules/rule.h"

namespace qd::sudoku::course {
namespace {

/// Says what is amiss with one answer.
class Refuter {
 public:
  Refuter(const Recipe& recipe, const Setting& setting, SpotDigit answer, CancelToken cancel)
      : recipe_(recipe),
        setting_(setting),
        sight_(setting.rules, setting.values),
        cell_(answer.cell),
        digit_(answer.digit),
        cancel_(cancel) {}

  Verdict Run() const {
    if (recipe_.skill == Skill::Naming) return Misnamed();
    if (setting_.values[cell_] != 0) return Wrong(Say(Msg("{cell} is already filled.")));
    return setting_.removing ? OfRemoval() : OfEntry();
  }

 private:
  std::string Say(const char* sentence) const {
    return Tr(sentence, Arg("cell", cell_.Name()), Arg("digit", digit_));
  }

  Verdict Give(Verdict::Kind kind, const std::string& opening, Caption reason) const {
    reason.text = JoinSentences({opening, reason.text, Tr("Try again.")});
    reason.picture.pattern.Add(cell_);
    return {kind, {Paint(setting_, reason)}};
  }
  Verdict Wrong(const std::string& opening, Caption reason = {}) const {
    return Give(Verdict::Kind::Wrong, opening, std::move(reason));
  }

  bool IsInSolution() const { return setting_.solution[cell_] == digit_; }

  SpotSet PlacesIn(const SpotSet& cells) const {
    SpotSet places;
    for (const Spot cell : cells) {
      if (setting_.candidates[cell].Has(digit_)) places.Add(cell);
    }
    return places;
  }

  Verdict Misnamed() const {
    if (cell_ != setting_.example.cell) {
      return Wrong(Tr("That is another cell."), Whereabouts(sight_, cell_));
    }
    return Wrong(Say(Msg("That is the cell, but {digit} is not the digit that was asked for.")));
  }

  Verdict OfEntry() const {
    if (std::optional<Caption> clash = Clash()) {
      clash->picture.entered = {cell_, digit_};
      clash->picture.clashes = clash->picture.pattern;
      return Wrong(Say(Msg("{cell} cannot be {digit}.")), *clash);
    }
    if (!IsInSolution()) return Wrong(Tr("That would be a guess."), WhatElseFits());
    return Give(
        Verdict::Kind::Beside,
        Say(Msg("{cell} is indeed {digit}, but the method of this drill does not show it.")),
        WhatElseFits());
  }

  std::optional<Caption> Clash() const {
    if (std::optional<Caption> seen = SeenDigit(sight_, {cell_, digit_})) return seen;
    DigitGrid values = setting_.values;
    values.Set(cell_, digit_);
    for (const Breach& breach : Rulebook(setting_.rules).Breaches(values)) {
      if (breach.source < 0) continue;
      const variants::Constraint& broken = setting_.rules.constraints[breach.source];
      return Caption{Tr(broken.rule->meaning),
                     {.area = Wide(broken.cells), .pattern = Wide(breach.cells)}};
    }
    return std::nullopt;
  }

  SpotSet Wide(const variants::Cells& cells) const {
    return SpotSet::Numbered(cells, setting_.rules.size);
  }

  /// The choice that the drill's way of looking leaves open.
  Caption WhatElseFits() const {
    const auto [row, column, box] = sight_.UnitsOf(cell_);
    if (recipe_.ways == byLastCell) {
      return {Tr("Its row, its column and its box each have another empty cell."),
              {.area = sight_.Peers(cell_), .pattern = sight_.Peers(cell_) & sight_.Blanks()}};
    }
    std::vector<Unit> units;
    if ((recipe_.ways & byLine) != 0) units = {row, column};
    if ((recipe_.ways & byBox) != 0) units.push_back(box);
    Caption caption;
    for (const Unit& unit : units) {
      const SpotSet others = PlacesIn(unit.cells) - SpotSet{cell_};
      caption.picture.Mark(others, digit_, HintMark::Pattern).area |= unit.cells;
      AppendSentence(caption.text,
                     Tr("In {house}, {digit} also fits in {cells}.", Arg("digit", digit_),
                        Arg("house", unit.InWords()), Arg("cells", AllOf(others))));
    }
    return units.empty() ? OtherDigits() : caption;
  }

  Caption OtherDigits() const {
    DigitMask others = setting_.candidates[cell_];
    if (recipe_.skill == Skill::Variant) {
      others &= Rulebook(setting_.rules).Candidates(setting_.values)[cell_];
    }
    others.Remove(digit_);
    if (others.Empty()) return {};
    Caption caption{Tr("{cell} also has room for {digits}.", Arg("cell", cell_.Name()),
                       Arg("digits", AnyOf(others)))};
    for (const int other : others) caption.picture.Mark({cell_}, other, HintMark::Pattern);
    return caption;
  }

  Verdict OfRemoval() const {
    if (setting_.digit != 0 && digit_ != setting_.digit) {
      return Wrong(
          Tr("This board shows only the candidates for {digit}.", Arg("digit", setting_.digit)));
    }
    if (!setting_.noted.Has(cell_) || !setting_.candidates[cell_].Has(digit_)) {
      return Wrong(Say(Msg("{cell} has no note {digit} to remove.")));
    }
    const std::string stays = Say(Msg("The {digit} in {cell} must stay."));
    if (recipe_.skill == Skill::Tidying) {
      return Wrong(stays, {Say(Msg("Its row, its column and its box have no {digit}.")),
                           {.area = sight_.Peers(cell_), .highlight = digit_}});
    }
    if (const std::optional<Picture> pattern = PatternWithAnswer()) {
      return Wrong(Say(Msg("The {digit} in {cell} is part of the pattern, so look for a candidate "
                           "that the pattern rules out.")),
                   {"", *pattern});
    }
    std::optional<Caption> reason = NearMiss();
    if (IsInSolution()) return Wrong(stays, reason ? *reason : SolutionAround());
    return Give(
        Verdict::Kind::Beside,
        Say(Msg("{cell} is indeed not {digit}, but the method of this drill does not show it.")),
        reason.value_or(Caption()));
  }

  /// A player who has found the pattern may well choose one of its own candidates.
  std::optional<Picture> PatternWithAnswer() const {
    if (recipe_.skill != Skill::Pattern) return std::nullopt;
    const Picture pattern = Prove(recipe_, setting_, setting_.example, cancel_).value().pattern;
    const auto mark =
        std::ranges::find(pattern.marks, SpotDigit{cell_, digit_}, &MarkedDigit::candidate);
    return mark != pattern.marks.end() ? std::optional(pattern) : std::nullopt;
  }

  /// What the technique would need here, and does not find.
  std::optional<Caption> NearMiss() const {
    if (recipe_.skill != Skill::Pattern) return std::nullopt;
    const std::string_view name = recipe_.Techniques().front();
    std::optional<Caption> reason;
    if (name == "pointing" || name == "claiming") reason = LooseCandidates(name == "pointing");
    if (!reason && setting_.digit != 0) reason = WayToPlaceAll();
    if (FindTechnique(name)->family != Family::Subsets) return reason;
    Picture picture{.area = sight_.Peers(cell_)};
    return Caption{
        Say(name.starts_with("hidden")
                ? Msg("In its row, column and box, no such set of other digits needs this cell.")
                : Msg("In its row, column and box, no such set of other cells uses up {digit}.")),
        picture.Mark(PlacesIn(picture.area), digit_, HintMark::Pattern)};
  }

  /// Of the boxes that might point at the cell, or the lines that might claim its box, the one
  /// with the fewest candidates astray.
  std::optional<Caption> LooseCandidates(bool pointing) const {
    std::optional<Caption> best;
    const auto consider = [&](const Unit& source, const Unit& target) {
      const SpotSet astray = PlacesIn(source.cells - target.cells);
      if (source.cells.Has(cell_) || astray.Empty()) return;
      if (best && best->picture.pattern.Size() <= astray.Size()) return;
      best = {Tr("{house} does not clear {other}, since its {digit} also fits in {cells}.",
                 Arg("digit", digit_), Arg("house", Capitalised(source.InWords())),
                 Arg("cells", AllOf(astray)), Arg("other", target.InWords())),
              {.area = source.cells, .pattern = astray}};
    };
    const std::array<Unit, 3> own = sight_.UnitsOf(cell_);
    for (const int line : {0, 1}) {
      for (const Spot place : PlacesIn(own[pointing ? line : 2].cells)) {
        consider(sight_.UnitsOf(place)[pointing ? 2 : line], own[pointing ? line : 2]);
      }
    }
    return best;
  }

  /// Adds a place for the digit in each row from this one on that lacks it.
  bool PlaceFrom(int row, const SpotSet& open, SpotSet& chosen) const {
    if (row == setting_.rules.size) return true;
    const SpotSet cells = sight_.UnitsOf({row, 0})[0].cells;
    if (cells.Meets(chosen)) return PlaceFrom(row + 1, open, chosen);
    for (const Spot place : cells& open) {
      chosen.Add(place);
      if (PlaceFrom(row + 1, open - sight_.Peers(place), chosen)) return true;
      chosen.Remove(place);
    }
    return false;
  }

  /// If there is one that uses the cell, no pattern of this digit alone can remove it.
  std::optional<Caption> WayToPlaceAll() const {
    SpotSet chosen = setting_.values.CellsWith(digit_) | SpotSet{cell_};
    if (!PlaceFrom(0, PlacesIn(sight_.Blanks() - sight_.Peers(cell_)), chosen)) return std::nullopt;
    chosen &= sight_.Blanks();
    return Caption{Tr("As far as this digit alone shows, it could go in all of {cells}.",
                      Arg("cells", AllOf(chosen))),
                   Picture{.pattern = chosen}.Mark(chosen, digit_, HintMark::Place)};
  }

  Caption SolutionAround() const {
    SpotSet around;
    for (const variants::Constraint& constraint : setting_.rules.constraints) {
      if (Wide(constraint.cells).Has(cell_)) around |= Wide(constraint.cells);
    }
    if (around.Empty()) around = sight_.Peers(cell_) | SpotSet{cell_};
    Picture picture{.area = around};
    for (const Spot cell : around) picture.Mark({cell}, setting_.solution[cell], HintMark::Place);
    return {Tr("The marked digits fit together, and are part of the solution."), picture};
  }

  const Recipe& recipe_;
  const Setting& setting_;
  const Sight sight_;
  const Spot cell_;
  const int digit_;
  const CancelToken cancel_;
};

}  // namespace

Verdict Refute(const Recipe& recipe, const Setting& setting, SpotDigit answer, CancelToken cancel) {
  return Refuter(recipe, setting, answer, cancel).Run();
}

}  // namespace qd::sudoku::course
