#include "quadrille/variants.h"

#include <algorithm>

#include "common/cancellation.h"
#include "common/text.h"
#include "sudoku/api/checks.h"
#include "sudoku/formats/reader.h"
#include "sudoku/formats/variant_record.h"
#include "sudoku/variant_coach/coach.h"
#include "sudoku/variant_formats/formats.h"
#include "sudoku/variant_generator/generator.h"
#include "sudoku/variant_solver/solver.h"

namespace quadrille::variants {

namespace inner = qd::sudoku::variants;

struct Puzzle::Data {
  inner::Puzzle puzzle;
};

struct detail::Access {
  static const inner::Puzzle& Inner(const Puzzle& puzzle) { return puzzle.data_->puzzle; }
};

namespace {

using detail::Access;

inner::Puzzle ReadOne(std::string_view text) {
  const qd::sudoku::Record record = OnlyRecord(qd::sudoku::ReadText(text), [](const auto& one) {
    return !one.error.empty() && !one.variant;
  });
  return record.variant ? *record.variant : qd::sudoku::AsVariant(record.position);
}

/// Runs work that takes a CancelToken, which follows `stop`.
template <typename Work>
auto Stoppably(const std::stop_token& stop, Work work) {
  if (stop.stop_requested()) throw Stopped();
  qd::CancelSource source;
  const std::stop_callback forward(stop, [&source] { source.Cancel(); });
  try {
    return work(qd::CancelToken(source));
  } catch (const qd::Cancelled&) {
    throw Stopped();
  }
}

inner::Tally Search(const Puzzle& puzzle, std::int64_t limit, const std::stop_token& stop) {
  const inner::Puzzle& own = Access::Inner(puzzle);
  return Stoppably(stop, [&](qd::CancelToken cancel) {
    return inner::Solve(own.rules, own.Candidates(), {.limit = limit, .cancel = cancel});
  });
}

/// The givens and the entries together.
Grid CheckedValues(const Puzzle& puzzle, const Grid& entries, const std::stop_token& stop) {
  const inner::Tally tally = Search(puzzle, 2, stop);
  RequireOneSolution(tally.count);
  Grid values = puzzle.Givens();
  if (!entries.empty() && entries.size() != values.size()) {
    throw std::invalid_argument(
        fmt::format("the entries have {} cells, not {}", entries.size(), values.size()));
  }
  for (int cell = 0; cell < std::ssize(entries); ++cell) {
    if (entries[cell] == 0) continue;
    if (entries[cell] != tally.solution[cell]) {
      const std::string name = qd::Lowercase(Access::Inner(puzzle).rules.PlaceOf(cell).Name());
      throw std::invalid_argument(fmt::format("the {} in {} is wrong", entries[cell], name));
    }
    values[cell] = entries[cell];
  }
  return values;
}

std::vector<sudoku::Candidate> Published(const std::vector<inner::CellDigit>& digits, int size) {
  std::vector<sudoku::Candidate> published;
  for (const auto [cell, digit] : digits) {
    published.push_back({cell / size + 1, cell % size + 1, digit});
  }
  return published;
}

}  // namespace

Puzzle::Puzzle(std::string_view text) : data_(std::make_shared<Data>(Data{ReadOne(text)})) {}

int Puzzle::Size() const { return data_->puzzle.rules.size; }

Grid Puzzle::Givens() const { return data_->puzzle.givens; }

std::string Puzzle::ToJson() const {
  std::string line = inner::WriteFpuzzles(data_->puzzle);
  line.pop_back();
  return line;
}

Answer Solve(const Puzzle& puzzle, const std::stop_token& stop) {
  inner::Tally tally = Search(puzzle, 2, stop);
  return {static_cast<sudoku::Solutions>(tally.count), std::move(tally.solution)};
}

std::int64_t Count(const Puzzle& puzzle, std::int64_t limit, const std::stop_token& stop) {
  if (limit < 1) throw std::invalid_argument("the limit must be at least 1");
  return Search(puzzle, limit, stop).count;
}

std::vector<sudoku::Step> Hint(const Puzzle& puzzle, const Grid& entries,
                               const std::stop_token& stop) {
  const Grid values = CheckedValues(puzzle, entries, stop);
  const inner::Coach coach(Access::Inner(puzzle).rules);
  std::vector<inner::Digits> notes = coach.Candidates(values);
  std::vector<sudoku::Step> steps;
  const auto next = [&](qd::CancelToken cancel) { return coach.NextStep(values, notes, cancel); };
  while (const std::optional<inner::Step> step = Stoppably(stop, next)) {
    steps.push_back({std::string(step->technique->name), Published(step->placements, puzzle.Size()),
                     Published(step->eliminations, puzzle.Size()), step->text});
    if (!step->placements.empty()) return steps;
    for (const auto [cell, digit] : step->eliminations) notes[cell] &= ~inner::Only(digit);
  }
  return {};
}

Puzzle Generate(std::uint64_t seed, const Wish& wish, const std::stop_token& stop) {
  if (wish.level > sudoku::Level::Extreme) throw std::invalid_argument("there is no such level");
  inner::Wish innerWish{.size = wish.size, .rules = inner::SplitRules(wish.rules)};
  if (wish.level) innerWish.level = static_cast<qd::sudoku::Level>(*wish.level);
  return Stoppably(stop, [&](qd::CancelToken cancel) {
    return Puzzle(inner::WriteFpuzzles(inner::Generate(innerWish, seed, cancel)));
  });
}

}  // namespace quadrille::variants
