#include "cli/connect4/shape_options.h"

#include "common/translate.h"

namespace qd::cli {

using namespace connect4;

void ShapeOptions::Declare(Options& options) {
  options.Text("--size", size_, "WxH", Tr("The board, from 4x4 to 20x20 (default: 7x6)"));
  options.Number("--connect", connect_, Shape::shortestLine, Shape::longestLine,
                 Tr("The length of a winning line (default: 4)"));
}

Shape ShapeOptions::Get() const {
  try {
    return Shape::Parse(size_, static_cast<int>(connect_));
  } catch (const std::invalid_argument& error) {
    throw UsageError(error.what());
  }
}

}  // namespace qd::cli
