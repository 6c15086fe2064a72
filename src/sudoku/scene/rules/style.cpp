#include "sudoku/scene/rules/style.h"

namespace qd::sudoku::rule_art {
namespace {

constexpr Style styles[] = {
    {"pencilmarks", Depth::Spot, Role::Text, nullptr, DrawCandidates},
    {"diagonal-", Depth::Thread, blue, DrawDiagonal},
    {"diagonal+", Depth::Thread, blue, DrawDiagonal},
    {"killercage", Depth::Cage, Role::Text, DrawCage, DrawCageSum},
    {"arrow", Depth::Thread, Role::Text, DrawArrow},
    {"thermometer", Depth::Thermometer, Role::Text, DrawThermometer, DrawRise},
    {"slowthermometer", Depth::Thermometer, orange, DrawSlowThermometer, DrawRise},
    {"difference", Depth::Spot, Role::Text, nullptr, DrawWhiteDot},
    {"ratio", Depth::Spot, Role::Text, nullptr, DrawBlackDot},
    {"xv", Depth::Spot, Role::Text, nullptr, DrawXv},
    {"odd", Depth::Spot, Role::Text, DrawOdd},
    {"even", Depth::Spot, Role::Text, DrawEven},
    {"maximum", Depth::Shade, Role::Text, DrawMaximum},
    {"minimum", Depth::Shade, Role::Text, DrawMinimum},
    {"quadruple", Depth::Spot, Role::Text, nullptr, DrawQuadruple},
    {"betweenline", Depth::Thread, Role::Text, DrawBetweenLine},
    {"doublearrow", Depth::Thread, pink, DrawDoubleArrow},
    {"lockout", Depth::Thread, blue, DrawLockout},
    {"renban", Depth::Band, purple, DrawRenban},
    {"nabner", Depth::Band, yellow, DrawNabner},
    {"whispers", Depth::Band, green, DrawWhisper, DrawWhisperGap},
    {"regionsumline", Depth::Band, blue, DrawRegionSumLine},
    {"entropicline", Depth::Band, orange, DrawEntropicLine},
    {"modularline", Depth::Band, teal, DrawModularLine},
    {"zipperline", Depth::Band, pink, DrawZipper},
    {"xsum", Depth::Spot, Role::Text, nullptr, DrawRoundClue},
    {"skyscraper", Depth::Spot, Role::Text, nullptr, DrawSquareClue},
    {"columnindexer", Depth::Shade, red, DrawColumnIndexer},
    {"rowindexer", Depth::Shade, blue, DrawRowIndexer},
    {"boxindexer", Depth::Shade, green, DrawBoxIndexer},
};

}  // namespace

Style StyleOf(const variants::Rule& rule) {
  for (const Style& style : styles) {
    if (style.rule == rule.name) return style;
  }
  switch (rule.shape) {
    case variants::Shape::Group:
    case variants::Shape::Clone:
      return {rule.name, Depth::Shade, grey, DrawShade};
    case variants::Shape::Line:
      return {rule.name, Depth::Band, grey, DrawBand};
    case variants::Shape::Outside:
      return {rule.name, Depth::Spot, Role::Text, nullptr, DrawPlainClue};
    case variants::Shape::Diagonal:
      return {rule.name, Depth::Spot, Role::Text, nullptr, DrawDiagonalClue};
    default:
      return {rule.name};
  }
}

}  // namespace qd::sudoku::rule_art
