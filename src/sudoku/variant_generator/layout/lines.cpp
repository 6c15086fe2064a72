#include "sudoku/variant_generator/layout/lines.h"

#include <algorithm>

namespace qd::sudoku::variants::setting {
namespace {

/// Round the compass, so that the even ones are straight and the odd ones slant.
constexpr Place compass[] = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};

struct LineStyle {
  Variant variant;
  std::string_view rule;
  /// The fewest and the most cells, on a grid of size 6 and on one of size 9.
  std::pair<int, int> small;
  std::pair<int, int> large;
  /// How many cells in a hundred the lines cover, if the puzzle has no other clues.
  int share;
  bool (*holds)(const std::vector<int>& digits, int size);
};

bool Rises(const std::vector<int>& digits, int /*size*/) {
  return std::ranges::adjacent_find(digits, std::greater_equal()) == digits.end();
}

bool AddsUp(const std::vector<int>& digits, int /*size*/) {
  int rest = 2 * digits[0];
  for (const int digit : digits) rest -= digit;
  return rest == 0;
}

bool Whispers(const std::vector<int>& digits, int size) {
  const auto near = [&](int one, int other) { return std::abs(one - other) < (size + 1) / 2; };
  return std::ranges::adjacent_find(digits, near) == digits.end();
}

bool IsRun(const std::vector<int>& digits, int /*size*/) {
  Digits set = 0;
  for (const int digit : digits) set |= Only(digit);
  return set >> (Lowest(set) - 1) == UpTo(static_cast<int>(digits.size()));
}

constexpr LineStyle lineStyles[] = {
    {Variant::Thermo, "thermometer", {3, 4}, {4, 7}, 52, Rises},
    {Variant::Arrow, "arrow", {3, 4}, {3, 5}, 60, AddsUp},
    {Variant::Whispers, "whispers", {3, 6}, {4, 8}, 58, Whispers},
    {Variant::Renban, "renban", {3, 4}, {3, 7}, 64, IsRun},
};

class LineDrawer {
 public:
  LineDrawer(Draft& draft, Random& random)
      : draft_(draft),
        grid_(draft.grid),
        random_(random),
        taken_(draft.CellCount()),
        crossed_(draft.CellCount()) {}

  /// Adds a line and its twin, and says how many cells they have.
  int PlantTwins(const LineStyle& style) {
    const auto [fewest, most] = Lengths(style);
    for (int walks = 0; walks < 60; ++walks) {
      if (!Walk(fewest + random_.Below(most - fewest + 1)) || MeetsItsTwin()) continue;
      const Cells twin = Twins(grid_, line_);
      if (!draft_.Plant({style.variant, {Line(style, line_), Line(style, twin)}}, random_)) break;
      Take(line_);
      Take(twin);
      return 2 * static_cast<int>(line_.size());
    }
    return 0;
  }

  /// Adds as long a line as it finds that the solution obeys, and says how many cells it has.
  int FindLine(const LineStyle& style) {
    const auto [fewest, most] = Lengths(style);
    std::vector<int> digits;
    for (int length = most; length >= fewest; --length) {
      for (int walks = 0; walks < 400; ++walks) {
        if (!Walk(length)) continue;
        digits.clear();
        for (const int cell : line_) digits.push_back(draft_.solution[cell]);
        if (!style.holds(digits, grid_.size)) continue;
        draft_.clues.push_back({style.variant, {Line(style, line_)}});
        Take(line_);
        return length;
      }
    }
    return 0;
  }

 private:
  std::pair<int, int> Lengths(const LineStyle& style) const {
    return grid_.size > 6 ? style.large : style.small;
  }

  static Constraint Line(const LineStyle& style, const Cells& cells) {
    Constraint line = Use(style.rule, cells);
    if (style.variant == Variant::Arrow) line.others = {cells[0]};
    return line;
  }

  /// The corner that a slanting step passes, as the cell above and left of it; else -1.
  int Corner(int from, int to) const {
    const Place one = grid_.PlaceOf(from);
    const Place other = grid_.PlaceOf(to);
    if (one.row == other.row || one.column == other.column) return -1;
    return grid_.CellAt({std::min(one.row, other.row), std::min(one.column, other.column)});
  }

  /// Leaves in `line_` a line over free cells, with few bends and no sharp one.
  bool Walk(int length) {
    line_.assign(1, random_.Below(grid_.CellCount()));
    if (taken_[line_[0]]) return false;
    int heading = 2 * random_.Below(4);
    if (random_.Below(4) == 0) ++heading;
    for (int bendsLeft = length / 2; Step(heading);) {
      if (std::ssize(line_) == length) return true;
      if (bendsLeft == 0 || random_.Below(5) >= 2) continue;
      --bendsLeft;
      const int turn = (heading % 2 == 0) == (random_.Below(4) > 0) ? 2 : 1;
      heading = (heading + (random_.Below(2) == 0 ? turn : 8 - turn)) % 8;
    }
    return false;
  }

  bool Step(int heading) {
    const int from = line_.back();
    const Place place = grid_.PlaceOf(from);
    const Place next{place.row + compass[heading].row, place.column + compass[heading].column};
    if (!grid_.Contains(next)) return false;
    const int to = grid_.CellAt(next);
    const int corner = Corner(from, to);
    if (taken_[to] || IsOnLine(to) || (corner >= 0 && crossed_[corner])) return false;
    for (const int beside : Neighbours(grid_, to)) {
      if (beside != from && IsOnLine(beside)) return false;
    }
    line_.push_back(to);
    return true;
  }

  bool IsOnLine(int cell) const { return std::ranges::find(line_, cell) != line_.end(); }

  /// Twins that cross also lie side by side, so one test finds both.
  bool MeetsItsTwin() const {
    return std::ranges::any_of(line_, [&](int cell) {
      const int twin = Twin(grid_, cell);
      const Neighbours around(grid_, twin);
      return IsOnLine(twin) || std::ranges::find_first_of(line_, around) != line_.end();
    });
  }

  void Take(const Cells& line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      taken_[line[at]] = true;
      const int corner = at > 0 ? Corner(line[at - 1], line[at]) : -1;
      if (corner >= 0) crossed_[corner] = true;
    }
  }

  Draft& draft_;
  const Rules& grid_;
  Random& random_;
  std::vector<bool> taken_;
  std::vector<bool> crossed_;
  Cells line_;
};

}  // namespace

void AddLines(Draft& draft, Mix mix, Random& random) {
  constexpr int rounds = 16;
  const int others = mix.Size() - (mix & gridVariants).Size() - 1;
  // Each style, with the number of cells that it has yet to cover.
  std::vector<std::pair<const LineStyle*, int>> wanted;
  for (const LineStyle& style : lineStyles) {
    const int cells = draft.CellCount() * style.share / (100 + 70 * others);
    if (mix.Has(style.variant)) wanted.emplace_back(&style, cells);
  }
  LineDrawer drawer(draft, random);
  constexpr int nearEnough = 3;
  for (int round = 0; round < rounds; ++round) {
    for (auto& [style, cells] : wanted) {
      if (cells > nearEnough) cells -= drawer.PlantTwins(*style);
    }
  }
  // A pair too few is better than a line with no twin.
  for (auto& [style, cells] : wanted) cells = cells > draft.Size() ? cells : 0;
  for (int round = 0; round < rounds; ++round) {
    for (auto& [style, cells] : wanted) {
      if (cells <= nearEnough) continue;
      const int found = drawer.FindLine(*style);
      cells = found == 0 ? 0 : cells - found;
    }
  }
}

}  // namespace qd::sudoku::variants::setting
