#pragma once

#include <string>

#include "connect4/scene/rack_look.h"

// Marks for where there are only characters.
namespace qd::connect4 {

/// The small letter of a pair, by its number from 1. It is never a colour's initial.
std::string PairLetter(int number);

/// Such as `r1` for Red's first ghost, `y!` for a threat, `!!` for one of both, `y+` for a secured
/// cell, `x` for a cross and `a` for a pair. Empty where there is none.
std::string MarkSign(const RackLook& look, const SlotMark& mark);

/// What the signs on this board mean, in a few words each. Empty without any.
std::string MarksKey(const RackLook& look);

/// Board::DisplayCells with the colours' initials. With marks, advice or verdicts its cells are
/// wider, lit ones stand in `<>`, and the key follows. It is then indented, so that a program that
/// reads boards passes it by.
std::string RackText(const RackLook& look);

}  // namespace qd::connect4
