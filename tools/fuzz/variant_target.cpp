#include <algorithm>

#include "common/text.h"
#include "sudoku/formats/reader.h"
#include "sudoku/scene/rules/rule_scene.h"
#include "sudoku/variant_formats/formats.h"
#include "sudoku/variant_solver/solver.h"
#include "target.h"

namespace {

using namespace qd;
using namespace qd::sudoku;

void CheckRoundTrip(const variants::Puzzle& puzzle) {
  const std::string json = variants::WriteFpuzzles(puzzle);
  const variants::Puzzle back = variants::ReadFpuzzlesText(json);
  Require(back.givens == puzzle.givens && back.rules.regions == puzzle.rules.regions,
          "the grid reads back the same");
  Require(variants::WriteFpuzzles(back) == json, "what was written is written alike again");
  Require(variants::ReadLine(variants::WriteFpuzzlesLink(puzzle)) == back,
          "a link holds what the object does");
}

void CheckDrawing(const variants::Puzzle& puzzle) {
  const RuleScene rules(puzzle.rules, puzzle.drawings);
  const RuleLayout layout = RuleLayout::Even(puzzle.rules.size, {}, 30, 1);
  scene::Scene scene;
  rules.DrawUnder(scene, layout);
  rules.DrawOver(scene, layout);
  for (const scene::Item& item : scene.Items()) {
    const auto* const text = std::get_if<scene::Text>(&item);
    Require(text == nullptr || Printable(text->text) == text->text, "drawn text is printable");
  }
}

/// Starts a search, and stops it at its first report.
void CheckSolving(const variants::Puzzle& puzzle) {
  CancelSource source;
  const auto stop = [&](const variants::Tally&) { source.Cancel(); };
  try {
    const variants::Tally tally =
        variants::Solve(puzzle.rules, puzzle.Candidates(), {2, CancelToken(source), stop});
    if (tally.count == 0) return;
    variants::Puzzle solved = puzzle;
    solved.givens = tally.solution;
    Require(variants::Solve(solved.rules, solved.Candidates()).count == 1, "a solution is one");
  } catch (const Cancelled&) {
    Require(source.Requested(), "a search is cancelled only when asked");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const Record& record : ReadText({reinterpret_cast<const char*>(data), size})) {
    Require(Printable(record.error) == record.error, "an error is safe on a terminal");
    if (!record.variant) continue;
    const variants::Puzzle& puzzle = *record.variant;
    variants::Validate(puzzle.rules);
    Require(std::ranges::max(puzzle.givens) <= puzzle.rules.size, "givens are digits of the grid");
    CheckRoundTrip(puzzle);
    CheckDrawing(puzzle);
    // Solving costs many times as much as reading.
    if (size % 8 == 0) CheckSolving(puzzle);
  }
  return 0;
}
