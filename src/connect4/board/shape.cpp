#include "connect4/board/shape.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "common/text.h"

namespace qd::connect4 {
namespace {

void ValidateSize(std::int64_t width, std::int64_t height) {
  if (std::min(width, height) < Shape::smallestSide ||
      std::max(width, height) > Shape::largestSide) {
    throw std::invalid_argument(
        fmt::format("the size {0}x{1} is out of range: a board is from {2}x{2} to {3}x{3}", width,
                    height, Shape::smallestSide, Shape::largestSide));
  }
}

}  // namespace

Shape Shape::Parse(std::string_view size, int connect) {
  const std::string lower = Lowercase(size);
  const auto sides = Split(lower, 'x');
  const auto width = ParseInteger(Trim(sides.front()));
  const auto height = ParseInteger(Trim(sides.back()));
  if (sides.size() != 2 || !width || !height) {
    throw std::invalid_argument(
        fmt::format("{} is not a size: write the width and the height, as in 7x6", Quoted(size)));
  }
  ValidateSize(*width, *height);
  const Shape shape{static_cast<int>(*width), static_cast<int>(*height), connect};
  shape.Validate();
  return shape;
}

void Shape::Validate() const {
  ValidateSize(width, height);
  if (connect < shortestLine || connect > longestLine) {
    throw std::invalid_argument(fmt::format("a winning line has {} to {} discs, not {}",
                                            shortestLine, longestLine, connect));
  }
  if (connect > std::max(width, height)) {
    throw std::invalid_argument(
        fmt::format("a line of {} does not fit on a {} board", connect, SizeName()));
  }
}

std::string Shape::SizeName() const { return fmt::format("{}x{}", width, height); }

}  // namespace qd::connect4
