#include "sudoku/coach/techniques/sue_de_coq.h"

#include <vector>

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

struct Group {
  CellSet cells;
  DigitSet digits;

  /// How many of the core's digits it must take: its cells, less the digits that it brings along.
  int Draws(const Group& core) const { return cells.Size() - (digits - core.digits).Size(); }
};

/// The groups of a house that must take some of the core's digits, but fewer than its surplus.
std::vector<Group> Helpers(const CandidateState& state, House house, const Group& core) {
  const int surplus = core.digits.Size() - core.cells.Size();
  const CellSet open = (house.Cells() & state.Blanks()) - core.cells;
  std::vector<Group> helpers;
  ForEachGroup(state, open, open.Size() + 1, [&](CellSet cells, DigitSet digits) {
    const Group group{cells, digits};
    const int draws = group.Draws(core);
    if (draws > 0 && draws < surplus && digits.Size() > cells.Size()) helpers.push_back(group);
    return false;
  });
  return helpers;
}

void TellHelpers(Step& step, const CandidateState& state, House house, const Group& helpers) {
  Tell(step,
       Tr("In {house}, add {cells}, with the candidates {digits}.", Arg("house", house.InWords()),
          Arg("cells", Names(helpers.cells)), Arg("digits", Names(helpers.digits))))
      .Show(state.Within(helpers.cells));
}

/// Why all the digits are used. Those in `twice` are used both in the line and in the box.
std::string CountDigits(int cells, DigitSet twice) {
  if (twice.Empty()) {
    return TrSeveral(
        "These {count} cells have just {count} digits, and none can be used twice, so all are "
        "used.",
        cells);
  }
  return TrSeveral(
      "These {count} cells have just {count} digits, counting {twice} once on each side, so all "
      "are used.",
      cells, Arg("twice", Names(twice)));
}

void TellUsed(Step& step, House house, const CandidateSet& used) {
  Tell(step, Tr("So {house} has {digits} among these cells, and nowhere else.",
                Arg("house", house.InWords()), Arg("digits", Names(used.Digits()))))
      .Show(used)
      .Light(Victims(step) & house.Cells());
}

bool OfferPattern(const CandidateState& state, const Sink& sink, House line, House box,
                  const Group& core, const Group& inLine, const Group& inBox) {
  const DigitSet lineDigits = (core.digits - inBox.digits) | inLine.digits;
  const DigitSet boxDigits = (core.digits - inLine.digits) | inBox.digits;
  const Effect effect{state.Within(line.Cells() - core.cells - inLine.cells, lineDigits) |
                      state.Within(box.Cells() - core.cells - inBox.cells, boxDigits)};
  const CellSet cells = core.cells | inLine.cells | inBox.cells;
  return sink.Offer(effect, cells.Size(), [&](Step& step) {
    step.houses = {line, box};
    Draw(step, state.Within(core.cells | inLine.cells, inLine.digits), Role::On);
    Draw(step, state.Within(core.cells | inBox.cells, inBox.digits), Role::Off);
    Draw(step, state.Within(cells));
    StartIn(step, box);
    step.nudge =
        Tr("Start from {cells}, and find the cells in {line} and in {box} that compete "
           "with them for {digits}.",
           Arg("cells", Names(core.cells)), Arg("line", line.InWords()), Arg("box", box.InWords()),
           Arg("digits", Names(core.digits)));
    Tell(step, Tr("{cells}, where {line} meets {box}, have the candidates {digits}.",
                  Arg("cells", Names(core.cells)), Arg("line", line.InWords()),
                  Arg("box", box.InWords()), Arg("digits", Names(core.digits))))
        .Show(state.Within(core.cells));
    TellHelpers(step, state, line, inLine);
    TellHelpers(step, state, box, inBox);
    Tell(step, CountDigits(cells.Size(), inLine.digits & inBox.digits)).Show(state.Within(cells));
    TellUsed(step, line, state.Within(core.cells | inLine.cells, lineDigits));
    TellUsed(step, box, state.Within(core.cells | inBox.cells, boxDigits));
  });
}

bool FindAround(const CandidateState& state, const Sink& sink, House line, House box,
                const Group& core) {
  const int surplus = core.digits.Size() - core.cells.Size();
  if (core.cells.IsSingle() || surplus < 2) return false;
  const std::vector<Group> inLines = Helpers(state, line, core);
  if (inLines.empty()) return false;
  for (const Group& inBox : Helpers(state, box, core)) {
    for (const Group& inLine : inLines) {
      if (inLine.cells.Meets(inBox.cells)) continue;
      if (!(inLine.digits & inBox.digits & core.digits).Empty()) continue;
      if (inLine.Draws(core) + inBox.Draws(core) != surplus) continue;
      if (OfferPattern(state, sink, line, box, core, inLine, inBox)) return true;
    }
  }
  return false;
}

}  // namespace

bool FindSueDeCoq(const CandidateState& state, const Sink& sink) {
  for (int index = 0; index < 18; ++index) {
    const House line(index);
    for (const int place : {0, 3, 6}) {
      const House box = House::Box(line.CellAt(place).Box());
      const auto around = [&](CellSet cells, DigitSet digits) {
        return FindAround(state, sink, line, box, {cells, digits});
      };
      if (ForEachGroup(state, line.Cells() & box.Cells() & state.Blanks(), 9, around)) return true;
    }
  }
  return false;
}

}  // namespace qd::sudoku
