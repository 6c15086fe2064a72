// People share seeds, so a release keeps the puzzles of the one before. If this fails, a change to
// the generator or to the coach's steps has broken that: mend the change, not the table.

#include <gtest/gtest.h>

#include "sudoku/variant_formats/formats.h"
#include "sudoku/variant_generator/generator.h"

namespace qd::sudoku::variants {
namespace {

struct Pinned {
  const char* rules;
  int size;
  Level level;
  std::uint32_t fingerprint;
};

/// The puzzles of seed 1.
constexpr Pinned pinned[] = {
    {"classic", 4, Level::Easy, 0x94184b49},      {"classic", 16, Level::Medium, 0x07e54e5a},
    {"killer", 9, Level::Easy, 0xe98ac27a},       {"killer", 9, Level::Hard, 0x3de5c8c8},
    {"jigsaw", 9, Level::Medium, 0xab100d5c},     {"diagonal", 9, Level::Expert, 0x53af3d79},
    {"kropki", 6, Level::Extreme, 0x5c2e01d8},    {"xv", 6, Level::Beginner, 0xcf5e4904},
    {"sandwich", 6, Level::Medium, 0x311f4b0e},   {"littlekiller", 9, Level::Medium, 0x274a5236},
    {"thermo,arrow", 9, Level::Hard, 0x1adfc73c}, {"whispers,renban", 6, Level::Medium, 0x3c0cfde0},
};

/// FNV-1a.
std::uint32_t Fingerprint(const std::string& text) {
  std::uint32_t hash = 2166136261;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 16777619;
  return hash;
}

TEST(VariantSeeds, KeepTheirPuzzles) {
  for (const auto& [rules, size, level, fingerprint] : pinned) {
    const std::string puzzle = WriteFpuzzles(Generate({size, SplitRules(rules), level}, 1));
    EXPECT_EQ(Fingerprint(puzzle), fingerprint) << rules << ' ' << puzzle;
  }
}

}  // namespace
}  // namespace qd::sudoku::variants
