#include "sudoku/coach/rating/ladder.h"

#include <cmath>
#include <limits>
#include <stdexcept>
#include <string>

#include "sudoku/coach/forcing/search.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/coach/rating/scale.h"

namespace qd::sudoku {
namespace {

using forcing::Logic;

int Fixed(int least, int /*size*/) { return least; }
int AsFound(int /*least*/, int size) { return size; }
int ByLength(int least, int size) { return least + TenthsForLength(size); }
int ByHouse(int least, int size) { return least + 3 * size; }
/// The scale has no rectangle with candidates missing.
int IfWhole(int least, int size) { return size < 10 ? least + size : 0; }
/// A wing counts as hardest to see when its fullest cell has three candidates.
int ByFullest4(int least, int size) { return least + 1 - std::abs(size - 3); }
int ByFullest5(int least, int size) { return least + 2 - std::abs(size - 3); }

Prospect ProspectOf(const Technique& technique) {
  if (technique.family == Family::Subsets) return Prospect::Subset;
  const bool onOneDigit = technique.family == Family::Fish ||
                          technique.family == Family::SingleDigit || technique.name == "nishio";
  return onOneDigit ? Prospect::PatternDigit : Prospect::Any;
}

/// A line of the table of techniques, which also gives the least rating unless it is stated.
Method Use(std::string_view name, int (*grade)(int, int) = Fixed, int leastTenths = 0) {
  const Technique* technique = FindTechnique(name);
  if (technique == nullptr) throw std::logic_error("no technique " + std::string(name));
  if (leastTenths == 0) leastTenths = static_cast<int>(std::lround(technique->rating * 10));
  return {technique,
          technique->find,
          LevelOf(*technique),
          leastTenths,
          grade,
          std::numeric_limits<int>::max(),
          ProspectOf(*technique)};
}

/// A technique that joins `plain` and a hidden single in one step.
Method Direct(std::string_view name, std::string_view plain) {
  Method method = Use(name);
  method.spareFromTenths = Use(plain).leastTenths;
  return method;
}

/// A full house is a hidden single in some house.
Method FullHouse() {
  Method method = Use("full-house");
  method.spareFromTenths = ByHouse(Use("hidden-single").leastTenths, 1);
  return method;
}

constexpr Logic chains{};
constexpr Logic multipleChains{.seesEmptyUnits = true};
constexpr Logic nets{.remembers = true};
constexpr Logic netsPlus{.remembers = true, .patterns = true};

/// A forcing net within which the logic `Inner` may refute further assumptions.
template <const Logic& Inner>
Method Nested(int leastTenths) {
  Method method = Use("nested-forcing-net", ByLength, leastTenths);
  method.find = [](const CandidateState& state, const Sink& sink) {
    const Logic logic{.remembers = true, .patterns = true, .inner = &Inner};
    return Search(state, sink, logic, forcing::everyArgument);
  };
  return method;
}

}  // namespace

const std::vector<Rung>& Ladder() {
  static const std::vector<Rung> ladder = {
      {FullHouse()},
      {Use("hidden-single", ByHouse)},
      {Direct("direct-pointing", "pointing")},
      {Direct("direct-claiming", "claiming")},
      {Direct("direct-hidden-pair", "hidden-pair")},
      {Use("naked-single")},
      {Direct("direct-hidden-triple", "hidden-triple")},
      {Use("pointing")},
      {Use("claiming")},
      {Use("naked-pair")},
      {Use("x-wing")},
      {Use("hidden-pair")},
      {Use("naked-triple")},
      {Use("swordfish")},
      {Use("hidden-triple")},
      {Use("skyscraper"), Use("two-string-kite"), Use("turbot-fish", Fixed, 41),
       Use("grouped-turbot-fish")},
      {Use("xy-wing")},
      {Use("xyz-wing")},
      {Use("unique-rectangle-1", IfWhole, 45), Use("unique-rectangle-2", IfWhole, 45),
       Use("unique-rectangle-4", IfWhole, 45), Use("unique-rectangle-5", IfWhole, 45),
       Use("unique-rectangle-3", IfWhole, 45), Use("unique-loop", AsFound)},
      {Use("naked-quad")},
      {Use("jellyfish")},
      {Use("hidden-quad")},
      {Use("three-strong-links", AsFound)},
      {Use("wxyz-wing", ByFullest4)},
      {Use("bug-plus-1"), Use("bug-plus-n", AsFound)},
      {Use("four-strong-links", AsFound)},
      {Use("vwxyz-wing", ByFullest5)},
      {Use("aligned-pair-exclusion")},
      {Use("uvwxyz-wing")},
      {Use("forcing-chain", AsFound), Use("bidirectional-cycle", AsFound)},
      {Use("tuvwxyz-wing")},
      {Use("aligned-triple-exclusion")},
      {Use("nishio", ByLength)},
      {Use("cell-forcing-chain", ByLength), Use("house-forcing-chain", ByLength)},
      {Use("forcing-net", ByLength)},
      {Use("forcing-net-plus", ByLength)},
      {Nested<chains>(95)},
      {Nested<multipleChains>(100)},
      {Nested<nets>(105)},
      {Nested<netsPlus>(105)},
      {Use("nested-forcing-net", ByLength, 105)},
  };
  return ladder;
}

}  // namespace qd::sudoku
