#include "terminal/connect4/pixels.h"

namespace qd::terminal {

Glyph Block(Tone top, Tone bottom, int lowest, bool mono) {
  // Only lower blocks come in eighths, so the terminal's background gets there by reversal.
  if (top != Tone::Default && (bottom == Tone::Default || (mono && top == bottom))) {
    return {top == bottom ? U' ' : U'▁' + lowest - 1, 0, Style{top}.With(emphasis::reverse)};
  }
  if (top == bottom) return {U' ', 0, {Tone::Default, top}};
  return {U'▁' + lowest - 1, 0, {bottom, top}};
}

}  // namespace qd::terminal
