#include "sudoku/variant_coach/model/rule_of_45.h"

#include <algorithm>
#include <array>

#include "sudoku/variant_coach/model/model.h"
#include "sudoku/variant_coach/model/sum_clue.h"

namespace qd::sudoku::variants::coach {
namespace {

constexpr int shortHouseSum = 6;
constexpr int longestHouseSum = 16;
constexpr int mostRegionsTogether = 4;

/// Which of the cages that reach into the houses are taken from them.
enum class Taking : std::uint8_t { Inside, MostlyInside, All };

/// A sum's cells of one sign, which stand for its total and its other cells.
struct Piece {
  const SumClue* sum;
  CellMask cells;
  int size;
  int sign;
};

class HouseSums {
 public:
  explicit HouseSums(const Model& model) : model_(model) {
    for (const std::unique_ptr<Clue>& clue : model.clues) known_.push_back(clue->mask.Hash());
    for (const SumClue* sum : model.sums) {
      const auto simple = [](int weight) { return std::abs(weight) == 1; };
      if (!std::ranges::all_of(sum->weights, simple)) continue;
      const CellMask added = sum->mask - sum->subtracted;
      if (sum->subtracted.Empty()) {
        cages_.push_back({sum, added, sum->Size(), 1});
      } else if (added.Size() > sum->subtracted.Size()) {
        arrows_.push_back({sum, added, added.Size(), 1});
      } else if (added.Size() < sum->subtracted.Size()) {
        arrows_.push_back({sum, sum->subtracted, sum->subtracted.Size(), -1});
      }
    }
  }

  std::vector<std::unique_ptr<Clue>> List() {
    if (cages_.empty() && arrows_.empty()) return {};
    for (const Group& house : model_.Houses()) Consider({&house});
    std::vector<Digits> clusters;
    for (int region = 1; region <= std::ssize(model_.Regions()); ++region) {
      clusters.push_back(Only(region));
    }
    for (int count = 2; count <= model_.size; ++count) {
      if (count < model_.size) ConsiderRuns(model_.Columns(), count);
      ConsiderRuns(model_.Rows(), count);
      if (count <= mostRegionsTogether) clusters = ConsiderLarger(clusters);
    }
    return std::move(found_);
  }

 private:
  void ConsiderRuns(std::span<const Group> lines, int count) {
    for (int first = 0; first + count <= model_.size; ++first) {
      std::vector<const Group*> run;
      run.reserve(count);
      for (const Group& line : lines.subspan(first, count)) run.push_back(&line);
      Consider(run);
    }
  }

  /// Adds to each set of regions one that a cage joins to it.
  std::vector<Digits> ConsiderLarger(const std::vector<Digits>& clusters) {
    const std::span<const Group> regions = model_.Regions();
    if (joined_.empty()) {
      joined_.resize(regions.size());
      for (const Piece& cage : cages_) {
        Digits met = 0;
        for (int at = 0; at < std::ssize(regions); ++at) {
          met |= regions[at].mask.Meets(cage.cells) ? Only(at + 1) : 0;
        }
        for (const int region : EachDigit(met)) joined_[region - 1] |= met;
      }
    }
    std::vector<Digits> larger;
    for (const Digits cluster : clusters) {
      Digits beside = 0;
      for (const int region : EachDigit(cluster)) beside |= joined_[region - 1];
      for (const int added : EachDigit(beside & ~cluster)) {
        if (std::ranges::count(larger, cluster | Only(added)) != 0) continue;
        larger.push_back(cluster | Only(added));
        std::vector<const Group*> houses;
        houses.reserve(mostRegionsTogether);
        for (const int region : EachDigit(larger.back())) houses.push_back(&regions[region - 1]);
        Consider(houses);
      }
    }
    return larger;
  }

  void Consider(const std::vector<const Group*>& houses) {
    const CellMask area = AreaOf(houses);
    met_.clear();
    const auto meet = [&](const std::vector<Piece>& pieces) {
      for (const Piece& piece : pieces) {
        if (piece.cells.Meets(area)) met_.emplace_back(&piece, (piece.cells & area).Size());
      }
    };
    meet(cages_);
    for (const Taking taking : {Taking::Inside, Taking::All, Taking::MostlyInside}) {
      Take(houses, area, taking);
    }
    if (houses.size() > 2 || arrows_.empty()) return;
    meet(arrows_);
    Take(houses, area, Taking::Inside);
    Take(houses, area, Taking::MostlyInside);
  }

  void Take(const std::vector<const Group*>& houses, const CellMask& area, Taking taking) {
    CellMask covered;
    CellMask bulbs;
    int total = SumUpTo(model_.size) * static_cast<int>(houses.size());
    chosen_.clear();
    for (const auto& [piece, inside] : met_) {
      if (taking == Taking::Inside && inside < piece->size) continue;
      if (taking == Taking::MostlyInside && 2 * inside <= piece->size) continue;
      if (piece->cells.Meets(covered)) continue;
      covered |= piece->cells;
      bulbs |= piece->sum->mask - piece->cells;
      total -= piece->sign * piece->sum->total;
      chosen_.push_back(piece);
    }
    const CellMask in = (area - covered) | bulbs;
    const CellMask out = covered - area;
    const int count = (in | out).Size();
    if (chosen_.empty() || count == 0 || count > longestHouseSum) return;
    // Twice the distance from the mean; more than about two standard deviations is far.
    const int skew = 2 * total - (in.Size() - out.Size()) * (model_.size + 1);
    const bool far = 2 * skew * skew >= 3 * count * (model_.size * model_.size - 1);
    const bool restOfHouse = houses.size() == 1 && out.Empty();
    if (count > shortHouseSum && !far && !restOfHouse && bulbs.Empty()) return;
    const CellMask cells = in | out;
    if (std::ranges::count(known_, cells.Hash()) != 0) return;
    known_.push_back(cells.Hash());
    Keep(houses, area, cells, total);
  }

  void Keep(const std::vector<const Group*>& houses, const CellMask& area, const CellMask& cells,
            int total) {
    Sum sum{.source = fromRegion, .total = total};
    sum.terms.reserve(longestHouseSum);
    for (const int cell : cells) {
      int weight = area.Has(cell) ? 1 : 0;
      for (const Piece* piece : chosen_) {
        if (piece->sum->mask.Has(cell)) weight += piece->cells.Has(cell) ? -1 : 1;
      }
      if (weight != 0) sum.terms.push_back({cell, weight});
    }
    if (sum.terms.empty()) return;
    if (std::ranges::all_of(sum.terms, [](Term term) { return term.weight < 0; })) {
      for (Term& term : sum.terms) term.weight = -term.weight;
      sum.total = -total;
    }
    auto clue = std::make_unique<SumClue>(sum, model_.size, model_);
    clue->technique = TechniqueId::RuleOf45;
    clue->houses = houses;
    clue->taken.reserve(chosen_.size());
    for (const Piece* piece : chosen_) {
      clue->taken.push_back(piece->sum);
      clue->usesArrows |= !piece->sum->subtracted.Empty();
    }
    found_.push_back(std::move(clue));
  }

  const Model& model_;
  std::vector<Piece> cages_;
  std::vector<Piece> arrows_;
  /// For each region, those that share a cage with it, as digits.
  std::vector<Digits> joined_;
  /// The pieces that reach into the houses in hand, and with how many cells.
  std::vector<std::pair<const Piece*, int>> met_;
  std::vector<const Piece*> chosen_;
  /// The hashes of the cells of each clue so far. A clash only loses a sum.
  std::vector<std::uint64_t> known_;
  std::vector<std::unique_ptr<Clue>> found_;
};

}  // namespace

std::vector<std::unique_ptr<Clue>> ListHouseSums(const Model& model) {
  return HouseSums(model).List();
}

}  // namespace qd::sudoku::variants::coach
