#include "sudoku/game/step_source.h"

#include "sudoku/coach/coach.h"
#include "sudoku/variant_coach/coach.h"

namespace qd::sudoku {
namespace {

/// Up to this rating, a technique's steps are few, and all about as easy to see.
constexpr double glanceRating = 4.0;

StepSource::Effort EffortOf(bool single, bool lastResort, double rating) {
  using Effort = StepSource::Effort;
  if (single) return Effort::Single;
  if (lastResort) return Effort::LastResort;
  return rating <= glanceRating ? Effort::Glance : Effort::Search;
}

class ClassicSteps final : public StepSource {
 public:
  ClassicSteps(const Puzzle& puzzle, CancelToken cancel)
      : givens_(puzzle.Givens().Classic()), cancel_(cancel) {}

  std::vector<Method> Methods() const override {
    std::vector<Method> methods;
    for (const Technique& technique : AllTechniques()) {
      if (technique.onRequest) continue;
      methods.push_back(
          {technique.name, EffortOf(technique.family == Family::Singles,
                                    technique.family >= Family::Templates, technique.rating)});
    }
    return methods;
  }

  std::optional<Hint> Easiest(const BoardState& board, std::string_view preferred) const override {
    const Position position = PositionOf(board, givens_);
    const Technique* technique = preferred.empty() ? nullptr : FindTechnique(preferred);
    std::optional<Step> step;
    if (technique != nullptr) step = NextStep(position, *technique, cancel_);
    if (!step) step = NextStep(position, cancel_);
    return step ? std::optional(HintOf(*step)) : std::nullopt;
  }

  std::vector<Hint> All(const BoardState& board, std::string_view technique) const override {
    std::vector<Hint> hints;
    for (const Step& step :
         AllSteps(PositionOf(board, givens_), *FindTechnique(technique), cancel_)) {
      hints.push_back(HintOf(step));
    }
    return hints;
  }

 private:
  Grid givens_;
  CancelToken cancel_;
};

class VariantSteps final : public StepSource {
 public:
  VariantSteps(const Puzzle& puzzle, CancelToken cancel)
      : puzzle_(puzzle), coach_(puzzle.Facts().rules), cancel_(cancel) {}

  std::vector<Method> Methods() const override {
    std::vector<Method> methods;
    for (const variants::Technique& technique : variants::AllTechniques()) {
      methods.push_back(
          {technique.name, EffortOf(technique.id <= variants::TechniqueId::NakedSingle,
                                    technique.IsSupposition(), technique.rating)});
    }
    return methods;
  }

  std::optional<Hint> Easiest(const BoardState& board, std::string_view preferred) const override {
    if (variants::FindTechnique(preferred) != nullptr) {
      if (std::vector<Hint> hints = All(board, preferred); !hints.empty()) return hints.front();
    }
    const std::optional<variants::Step> step =
        coach_.NextStep(ValuesOf(board).ByRows(), VariantOf(board, puzzle_.Facts()).notes, cancel_);
    return step ? std::optional(HintOfVariant(*step, puzzle_.Rules())) : std::nullopt;
  }

  std::vector<Hint> All(const BoardState& board, std::string_view technique) const override {
    std::vector<Hint> hints;
    for (const variants::Step& step :
         coach_.AllSteps(ValuesOf(board).ByRows(), VariantOf(board, puzzle_.Facts()).notes,
                         *variants::FindTechnique(technique), cancel_)) {
      hints.push_back(HintOfVariant(step, puzzle_.Rules()));
    }
    return hints;
  }

 private:
  const Puzzle& puzzle_;
  variants::Coach coach_;
  CancelToken cancel_;
};

}  // namespace

std::unique_ptr<StepSource> StepSource::For(const Puzzle& puzzle, CancelToken cancel) {
  if (puzzle.Rules().IsClassic()) return std::make_unique<ClassicSteps>(puzzle, cancel);
  return std::make_unique<VariantSteps>(puzzle, cancel);
}

}  // namespace qd::sudoku
