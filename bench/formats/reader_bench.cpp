#include <benchmark/benchmark.h>

#include "common/random.h"
#include "sudoku/formats/reader.h"
#include "sudoku/formats/writer.h"

namespace {

using namespace qd;
using namespace qd::sudoku;

constexpr int puzzleCount = 10'000;

/// Random grids; the reader does not ask whether they obey the rules.
std::vector<Position> Positions(bool withSolutions) {
  Random random(1);
  std::vector<Position> positions(puzzleCount);
  for (Position& position : positions) {
    Grid full;
    for (const Cell cell : CellSet::All()) {
      full.Set(cell, 1 + random.Below(9));
      if (random.Below(3) == 0) position.givens.Set(cell, full[cell]);
    }
    if (withSolutions) position.solution = full;
  }
  return positions;
}

void Read(benchmark::State& state, std::string_view format) {
  std::string text = WriteText(OutputFormatNamed(format), Positions(format == "csv"));
  if (format == "csv") text.erase(0, text.find('\n') + 1);
  std::int64_t good = 0;
  while (state.KeepRunning()) {
    Reader reader([&](const Record& record) { good += record.error.empty() ? 1 : 0; });
    reader.Feed(text);
    reader.Finish();
  }
  if (good != state.iterations() * puzzleCount) state.SkipWithError("some puzzles were not read");
  state.counters["per puzzle"] = benchmark::Counter(
      static_cast<double>(good), benchmark::Counter::kIsRate | benchmark::Counter::kInvert);
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  for (const char* format : {"line", "csv", "opensudoku", "sdk", "grid"}) {
    benchmark::RegisterBenchmark(format, Read, format)->Unit(benchmark::kMillisecond);
  }
  benchmark::RunSpecifiedBenchmarks();
}
