#include "connect4/engine/lookahead/line_board.h"

#include <algorithm>
#include <bit>

#include "common/random.h"
#include "connect4/board/steps.h"

namespace qd::connect4 {
namespace {

constexpr int timelyThreat = 60;
constexpr int untimelyThreat = 15;
constexpr int stackedThreats = 120;

std::uint64_t DiscHash(int cell, int player) { return Random::Mix(2 * cell + player + 1); }

}  // namespace

LineBoard::LineBoard(const Board& board) : shape_(board.GetShape()), linesThrough_(shape_.Cells()) {
  // A line that lacks one disc weighs 9, two 4, three or more 1.
  for (int discs = 1; discs < shape_.connect; ++discs) {
    const int nearness = std::max(1, 4 - (shape_.connect - discs));
    weights_[discs] = nearness * nearness + (nearness == 1 && discs > 1 ? 1 : 0);
  }
  for (auto& counts : threatCounts_) counts.resize(shape_.Cells());
  for (int column = 0; column < shape_.width; ++column) {
    for (int row = 0; row < shape_.height; ++row) {
      for (const Slot step : lineSteps) {
        AddLine({column, row}, step);
      }
    }
  }
  for (const int column : board.Moves()) Play(column);
}

void LineBoard::AddLine(Slot from, Slot step) {
  const int reach = shape_.connect - 1;
  const int lastRow = from.row + step.row * reach;
  if (from.column + step.column * reach >= shape_.width) return;
  if (lastRow < 0 || lastRow >= shape_.height) return;
  Line line;
  for (int index = 0; index <= reach; ++index) {
    const int cell =
        (from.column + step.column * index) * shape_.height + from.row + step.row * index;
    line.emptySum = static_cast<std::int16_t>(line.emptySum + cell);
    linesThrough_[cell].push_back(static_cast<std::uint16_t>(lines_.size()));
  }
  lines_.push_back(line);
}

inline void LineBoard::Count(const Line& line, int change) {
  if (line.discs[0] != 0 && line.discs[1] != 0) return;
  const int owner = line.discs[0] != 0 ? 0 : 1;
  const int discs = line.discs[owner];
  lineLead_ += (owner == 0 ? change : -change) * weights_[discs];
  if (discs != shape_.connect - 1) return;
  std::uint8_t& count = threatCounts_[owner][line.emptySum];
  const bool was = count != 0;
  count = static_cast<std::uint8_t>(count + change);
  if (was != (count != 0)) {
    threatRows_[owner][line.emptySum / shape_.height] ^= 1U << (line.emptySum % shape_.height);
  }
}

void LineBoard::Play(int column) {
  const int cell = FreeCell(column);
  const int player = Mover();
  for (const int index : linesThrough_[cell]) {
    Line& line = lines_[index];
    Count(line, -1);
    ++line.discs[player];
    line.emptySum = static_cast<std::int16_t>(line.emptySum - cell);
    Count(line, 1);
  }
  hash_ ^= DiscHash(cell, player);
  ++heights_[column];
  ++discs_;
}

void LineBoard::TakeBack(int column) {
  --discs_;
  --heights_[column];
  const int cell = FreeCell(column);
  const int player = Mover();
  hash_ ^= DiscHash(cell, player);
  for (const int index : linesThrough_[cell]) {
    Line& line = lines_[index];
    Count(line, -1);
    --line.discs[player];
    line.emptySum = static_cast<std::int16_t>(line.emptySum + cell);
    Count(line, 1);
  }
}

int LineBoard::ThreatLead() const {
  int lead = 0;
  for (int column = 0; column < shape_.width; ++column) lead += ColumnThreats(column);
  return Mover() == 0 ? lead : -lead;
}

int LineBoard::ColumnThreats(int column) const {
  int lead = 0;
  int shade = 1;
  std::uint32_t rows = threatRows_[0][column] | threatRows_[1][column];
  for (; rows != 0; rows &= rows - 1, shade *= 2) {
    const int row = std::countr_zero(rows);
    // Whose turn it is at this cell if every other column fills up first.
    const int heir = (shape_.Cells() - shape_.height + row) % 2;
    for (const int player : {0, 1}) {
      const std::uint32_t own = threatRows_[player][column] >> row;
      if ((own & 1) == 0) continue;
      int worth = player == heir ? timelyThreat : untimelyThreat;
      if ((own & 2) != 0) worth = stackedThreats;
      lead += (player == 0 ? worth : -worth) / shade;
    }
  }
  return lead;
}

}  // namespace qd::connect4
