#include "cli/play/text_view.h"

#include <fmt/core.h>

#include "common/translate.h"

namespace qd::cli {
namespace {

using namespace sudoku;

/// One line across the region: `draw` gives each column's character, and `edge` parts the boxes.
/// Where rows and columns go past 9, each takes one character more.
template <typename Draw>
std::string Across(const Region& region, std::string margin, char edge, char gap, Draw draw) {
  const Tiling& tiling = region.GetTiling();
  const std::size_t width = tiling.size > classicSize ? 2 : 1;
  std::string line = std::move(margin);
  line.resize(width + 2, ' ');
  const int left = region.TopLeft().Column();
  for (int column = left; column <= region.BottomRight().Column(); ++column) {
    if (column == left || column % tiling.boxColumns == 0) line += {edge, gap};
    const std::string text{draw(column)};
    line += std::string(width - text.size(), gap) + text + gap;
  }
  line += edge;
  return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
}

char Letter(const CellLook& look) {
  if (look.value != 0) return variants::DigitSymbol(look.value);
  return look.possible ? '?' : '.';
}

template <typename Remark>
std::string Remarks(const LookAt& lookAt, const Region& region, const std::string& heading,
                    Remark remark) {
  std::string line;
  for (const Spot cell : region.Cells()) {
    if (const std::optional<std::string> words = remark(lookAt(cell))) {
      line += fmt::format("{} {}{}", line.empty() ? heading.c_str() : ",", cell.Name(), *words);
    }
  }
  return line.empty() ? line : line + '\n';
}

std::optional<std::string> When(bool holds, const std::string& words = {}) {
  return holds ? std::optional(words) : std::nullopt;
}

std::optional<std::string> When(DigitMask notes) {
  return When(!notes.Empty(), " " + notes.ToString());
}

DigitMask MarkedAs(const CellLook& look, HintMark mark) {
  DigitMask digits;
  for (const int digit : look.centre) {
    if (look.marks.at(digit - 1) == mark) digits.Add(digit);
  }
  return digits;
}

}  // namespace

std::string DrawRegion(const Region& region, const LookAt& lookAt) {
  const std::string rule = Across(region, "   ", '+', '-', [](int) { return '-'; });
  std::string text =
      Across(region, " c ", ' ', ' ', [](int column) { return std::to_string(column + 1); });
  const int top = region.TopLeft().Row();
  for (int row = top; row <= region.BottomRight().Row(); ++row) {
    if (row == top || row % region.GetTiling().boxRows == 0) text += rule;
    text += Across(region, fmt::format("r{} ", row + 1), '|', ' ', [&](int column) {
      return region.Has({row, column}) ? Letter(lookAt({row, column})) : ' ';
    });
  }
  text += rule;
  text +=
      Remarks(lookAt, region, Tr("Clashes:"), [](const auto& look) { return When(look.clash); });
  text += Remarks(lookAt, region, Tr("Wrong:"), [](const auto& look) { return When(look.wrong); });
  text += Remarks(lookAt, region, Tr("Notes:"), [](const auto& look) { return When(look.centre); });
  return text + Remarks(lookAt, region, Tr("Corner notes:"),
                        [](const auto& look) { return When(look.corner); });
}

std::string DrawRegion(const app::App& app, const Region& region) {
  return DrawRegion(region, [&](Spot cell) { return app.Look(cell, region); });
}

std::string DrawDiagram(const app::Diagram& diagram) {
  const LookAt lookAt = [&](Spot cell) { return diagram.look.Look(cell, diagram.region); };
  const LookAt plainAt = [&](Spot cell) {
    CellLook look = lookAt(cell);
    look.centre -= MarkedAs(look, HintMark::Eliminate);
    return look;
  };
  const auto marked = [&](const std::string& heading, HintMark mark) {
    return Remarks(lookAt, diagram.region, heading,
                   [mark](const CellLook& look) { return When(MarkedAs(look, mark)); });
  };
  return DrawRegion(diagram.region, plainAt) + marked(Tr("Crossed out:"), HintMark::Eliminate) +
         marked(Tr("Marked digits:"), HintMark::Place) +
         Remarks(lookAt, diagram.region, Tr("Marked:"), [](const CellLook& look) {
           return When(look.shade == HintShade::Pattern || look.shade == HintShade::Mistake);
         });
}

TextView::TextView(app::App& app, const Region& region)
    : app_(app), region_(region), subscription_(app.Observe(region, *this)) {}

void TextView::OnCellsChanged(SpotSet /*cells*/) { notified_ = true; }

std::string TextView::TakeNews() {
  if (!std::exchange(notified_, false)) return "";
  // Colours and a hint's shading are changes that text does not show.
  std::string text = DrawRegion(app_, region_);
  return std::exchange(shown_, text) == text ? "" : text;
}

}  // namespace qd::cli
