#include "sudoku/scene/notes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace qd::sudoku {
namespace {

using scene::Point;
using scene::Rect;

/// Corner notes fill the corners first and then the edges, in fractions of the cell from its
/// middle.
constexpr std::array<Point, 9> cornerPlaces = {{{-0.33, -0.31},
                                                {0.33, -0.31},
                                                {-0.33, 0.31},
                                                {0.33, 0.31},
                                                {0, -0.31},
                                                {0, 0.31},
                                                {-0.165, -0.31},
                                                {0.165, -0.31},
                                                {-0.165, 0.31}}};

/// The size of a note's type, as a part of the cell.
constexpr double noteSize = 0.24;

/// However many corners are taken, the digits rise in reading order.
void PlaceInCorners(std::vector<NotePlace>& places, const Rect& cell, DigitMask digits) {
  std::vector<Point> corners(cornerPlaces.begin(), cornerPlaces.begin() + digits.Size());
  std::sort(corners.begin(), corners.end(), [](Point one, Point other) {
    return std::pair(one.y, one.x) < std::pair(other.y, other.x);
  });
  for (int index = 0; const int digit : digits) {
    places.push_back(
        {digit, true, cell.Centre() + corners[index++] * cell.width, cell.width * noteSize * 0.94});
  }
}

/// Puts the digits side by side in the middle, on two lines if there are many.
void PlaceInMiddle(std::vector<NotePlace>& places, const Rect& cell, DigitMask digits,
                   bool crowded) {
  const int count = digits.Size();
  const int perLine = count <= (crowded ? 6 : 4) ? count : (count + 1) / 2;
  const double largest = crowded && perLine < count ? 0.18 : 0.26;
  const double size = cell.width * std::min(largest, 1.26 / std::max(perLine, 1));
  for (int index = 0; const int digit : digits) {
    const int line = index / perLine;
    const int onLine = line == 0 ? perLine : count - perLine;
    const Point offset{(index % perLine - (onLine - 1) / 2.0) * 0.72,
                       perLine < count ? (line - 0.5) * 1.1 : 0};
    places.push_back({digit, false, cell.Centre() + offset * size, size});
    ++index;
  }
}

}  // namespace

Point FixedPlace(const Rect& cell, int digit, int size) {
  const int across = size > classicSize ? 4 : size > 4 ? 3 : 2;
  const int down = (size + across - 1) / across;
  const int column = (digit - 1) % across;
  const int row = (digit - 1) / across;
  const double step = across == 4 ? 0.235 : across == 3 ? 0.305 : 0.42;
  return cell.Centre() +
         Point{column - (across - 1) / 2.0, row - (down - 1) / 2.0} * (cell.width * step);
}

std::vector<NotePlace> PlaceNotes(const Rect& cell, const CellLook& look, bool inPlace, int size) {
  std::vector<NotePlace> places;
  const bool explained = look.shade == HintShade::Pattern || look.marks != decltype(look.marks){};
  const bool large = size > classicSize;
  // More than the corners or the middle hold share the fixed places.
  const bool crowded = std::max(look.centre.Size(), look.corner.Size()) > classicSize;
  if (explained || crowded || (inPlace && look.corner.Empty())) {
    for (const int digit : explained ? look.centre : look.centre | look.corner) {
      places.push_back({digit, !look.centre.Has(digit), FixedPlace(cell, digit, size),
                        cell.width * (large ? 0.21 : noteSize)});
    }
    return places;
  }
  PlaceInCorners(places, cell, look.corner);
  PlaceInMiddle(places, cell, look.centre, !look.corner.Empty());
  return places;
}

int NoteAt(const Rect& cell, const CellLook& look, bool inPlace, Point point, int size) {
  int nearest = 0;
  double reach = cell.width * 0.2;
  for (const NotePlace& note : PlaceNotes(cell, look, inPlace, size)) {
    const double distance = (point - note.centre).Length();
    if (distance < reach) nearest = note.digit;
    reach = std::min(reach, distance);
  }
  return nearest;
}

}  // namespace qd::sudoku
