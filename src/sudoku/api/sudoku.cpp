#include "quadrille/sudoku.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "sudoku/api/checks.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/formats/reader.h"
#include "sudoku/generator/graded.h"
#include "sudoku/solver/solver.h"

namespace quadrille::sudoku {
namespace {

namespace inner = qd::sudoku;

// The public enumerations are converted by their values.
static_assert(static_cast<int>(Solutions::Many) == static_cast<int>(inner::Solutions::Many));
static_assert(static_cast<int>(Level::Extreme) == static_cast<int>(inner::Level::Extreme));
static_assert(static_cast<int>(Symmetry::None) == static_cast<int>(inner::Symmetry::None));

/// A batch is copied a part at a time, which keeps the copies small and in the cache.
constexpr std::size_t partSize = 1024;

inner::Grid Checked(const Grid& grid) {
  if (std::ranges::max(grid) > 9) {
    const inner::Cell cell(static_cast<int>(std::ranges::max_element(grid) - grid.begin()));
    throw std::invalid_argument(
        fmt::format("{} holds {}, which is not from 0 to 9", cell.Name(), grid[cell.Index()]));
  }
  inner::Grid checked;
  checked.Digits() = grid;
  return checked;
}

template <typename Action>
void ForEachPart(std::span<const Grid> puzzles, Action action) {
  std::vector<inner::Grid> part;
  for (; !puzzles.empty(); puzzles = puzzles.subspan(part.size())) {
    part.resize(std::min(puzzles.size(), partSize));
    std::ranges::transform(puzzles.first(part.size()), part.begin(), Checked);
    action(part);
  }
}

inner::Position ProperPosition(const Grid& puzzle) {
  const inner::Grid givens = Checked(puzzle);
  RequireOneSolution(inner::CountSolutions(givens, 2));
  return {.givens = givens};
}

std::vector<Record> Published(const std::vector<inner::Record>& records) {
  std::vector<Record> published;
  for (const auto& [line, position, error, variant] : records) {
    Record record{
        position.givens.Digits(), position.entries.Digits(), {}, position.title, line, error};
    if (position.notes) {
      std::ranges::transform(position.notes->values, record.notes.begin(), &inner::DigitSet::Bits);
    }
    published.push_back(std::move(record));
  }
  return published;
}

std::vector<Candidate> Published(const std::vector<inner::Candidate>& candidates) {
  std::vector<Candidate> published;
  for (const auto [cell, digit] : candidates) {
    published.push_back({cell.Row() + 1, cell.Column() + 1, digit});
  }
  return published;
}

Step Published(const inner::Step& step) {
  return {std::string(step.technique->name), Published(step.placements),
          Published(step.eliminations), step.text};
}

}  // namespace

std::vector<Record> Read(std::string_view text) { return Published(inner::ReadText(text)); }

std::vector<Record> ReadFile(const std::string& path) { return Published(inner::ReadFile(path)); }

Grid Parse(std::string_view text) {
  return OnlyRecord(Read(text), [](const Record& record) { return !record.error.empty(); }).givens;
}

std::string ToLine(const Grid& grid) { return Checked(grid).ToLine(); }

Answer Solve(const Grid& puzzle) { return Solve(std::span(&puzzle, 1)).front(); }

std::vector<Answer> Solve(std::span<const Grid> puzzles) {
  std::vector<Answer> answers;
  answers.reserve(puzzles.size());
  ForEachPart(puzzles, [&](std::span<const inner::Grid> part) {
    for (const inner::Answer& answer : inner::SolveAll(part)) {
      answers.push_back({static_cast<Solutions>(answer.count), answer.solution.Digits()});
    }
  });
  return answers;
}

std::int64_t Count(const Grid& puzzle, std::int64_t limit) {
  return Count(std::span(&puzzle, 1), limit).front();
}

std::vector<std::int64_t> Count(std::span<const Grid> puzzles, std::int64_t limit) {
  if (limit < 1) throw std::invalid_argument("the limit must be at least 1");
  std::vector<std::int64_t> counts;
  counts.reserve(puzzles.size());
  ForEachPart(puzzles, [&](std::span<const inner::Grid> part) {
    for (const inner::SolutionTally& tally : inner::TallyAll(part, limit))
      counts.push_back(tally.count);
  });
  return counts;
}

Grid Generate(std::uint64_t seed, const Wish& wish) {
  if (wish.level > Level::Extreme) throw std::invalid_argument("there is no such level");
  if (wish.symmetry > Symmetry::None) throw std::invalid_argument("there is no such symmetry");
  inner::Wish innerWish{.technique = wish.technique,
                        .symmetry = static_cast<inner::Symmetry>(wish.symmetry),
                        .minimal = wish.minimal};
  if (wish.level) innerWish.level = static_cast<inner::Level>(*wish.level);
  return inner::Generate(innerWish, seed).Digits();
}

Rating Rate(const Grid& puzzle) {
  const inner::Rating rating = inner::Rate(ProperPosition(puzzle).givens);
  return {rating.tenths / 10.0, static_cast<Level>(rating.level),
          std::string(rating.hardest != nullptr ? rating.hardest->name : "")};
}

std::optional<Step> Hint(const Grid& puzzle) {
  const std::optional<inner::Step> step = inner::NextStep(ProperPosition(puzzle));
  return step ? std::optional(Published(*step)) : std::nullopt;
}

std::vector<Step> Explain(const Grid& puzzle) {
  std::vector<Step> steps;
  for (const inner::Step& step : inner::Explain(ProperPosition(puzzle))) {
    steps.push_back(Published(step));
  }
  return steps;
}

}  // namespace quadrille::sudoku
