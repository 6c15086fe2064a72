#include "sudoku/variant_solver/model/model.h"

#include <algorithm>
#include <cmath>

#include "sudoku/variant_solver/model/implied_sums.h"
#include "sudoku/variant_solver/propagators/cage.h"
#include "sudoku/variant_solver/propagators/line_machine.h"
#include "sudoku/variant_solver/propagators/linear_sum.h"

namespace qd::sudoku::variants::solver {
namespace {

/// Adds to `sets` each way to extend `chosen` by `count` of the digits that add up to the total.
/// It stops at one more than a cage can have.
void ListSets(Digits digits, int count, int total, Digits chosen, std::vector<Digits>& sets) {
  if (count == 0) {
    if (total == 0) sets.push_back(chosen);
    return;
  }
  const int highest = std::bit_width(digits);
  if (total > count * highest - SumUpTo(count - 1)) return;
  for (; digits != 0 && sets.size() <= OneOfSets::maxSets; digits &= digits - 1) {
    const int digit = Lowest(digits);
    if (count * digit + SumUpTo(count - 1) > total) return;
    ListSets(digits & (digits - 1), count - 1, total - digit, chosen | Only(digit), sets);
  }
}

/// Builds in stages, the cheap constraints first. What a stage settles, which with many givens is
/// most of the grid, is left out of the next.
class ModelBuilder {
 public:
  ModelBuilder(const Rules& rules, Network& network)
      : size_(rules.size),
        primitives_(Reduce(rules)),
        network_(network),
        domains_(network.domains) {}

  bool Build(std::span<const Digits> candidates) {
    for (int cell = 0; cell < network_.CellCount(); ++cell) Restrict(cell, candidates[cell]);
    AddPeersAndHouses();
    for (const AnyOf& anyOf : primitives_.anyOfs) AddClause(anyOf.claims);
    for (const Relation& pair : primitives_.relations)
      AddRelation(pair.first, pair.second, pair.table);
    if (!Settle()) return false;

    for (const OneOfSets& cage : primitives_.oneOfSets) AddCage(cage.cells, cage.sets);
    for (const Sum& sum : primitives_.sums) {
      AddSum(sum);
      AddArrowAsCage(sum);
    }
    for (const Machine& machine : primitives_.machines) {
      Add(MakeLineMachine(machine), machine.cells, true);
    }
    if (!Settle()) return false;
    if (std::all_of(domains_.Now(), domains_.Now() + network_.CellCount(), AtMostOne)) return true;

    implied_ = true;
    for (Sum& sum : ImpliedSums(size_, primitives_)) AddSum(std::move(sum));
    AddLeftovers();
    network_.outlook.NoteOpenCells(domains_, network_.CellCount());
    network_.houses.FindViews(network_.outlook);
    network_.ordersDigits = primitives_.sums.empty() && primitives_.machines.empty() &&
                            (hasOrder_ || !primitives_.oneOfSets.empty());
    return Settle();
  }

 private:
  // What a cell's constraints add to its first score.
  static constexpr float scoreOfRelation = 0.047F;
  static constexpr float scoreOfGroup = 0.3F;

  struct CageCells {
    CellBits cells;
    int choice;
    const Mask* setsWith;
  };

  bool Settle() {
    network_.outlook.NoteOpenCells(domains_, network_.CellCount());
    network_.Connect();
    return possible_ && network_.Propagate();
  }

  void Restrict(int cell, Digits digits) {
    possible_ = possible_ && domains_.Keep(cell, digits, noCause);
  }

  void Add(std::unique_ptr<Propagator> propagator, const Cells& cells, bool late) {
    for (const int cell : cells)
      network_.firstScores[cell] += scoreOfGroup / std::sqrt(static_cast<float>(cells.size()));
    network_.Add(std::move(propagator), cells, late);
  }

  bool IsEquality(const PairTable& table) const {
    for (int digit = 1; digit <= size_; ++digit) {
      if (table[digit - 1] != Only(digit)) return false;
    }
    return true;
  }

  void AddPeersAndHouses() {
    for (const Distinct& distinct : primitives_.distincts) {
      network_.peers.Join(distinct.cells);
      if (std::ssize(distinct.cells) < size_) continue;
      network_.houses.Add(distinct.cells, UpTo(size_));
      network_.fullHouses.push_back(distinct.cells);
      houses_.emplace_back(distinct.cells);
    }
    for (const MustHold& must : primitives_.mustHolds) network_.houses.Add(must.cells, must.digits);
    for (const Relation& pair : primitives_.relations) {
      if (IsEquality(pair.table)) {
        network_.peers.Share(pair.first, pair.second);
      } else {
        hasOrder_ = true;
      }
    }
    network_.peers.Finish();
    network_.houses.Finish(domains_);
  }

  void AddClause(const std::vector<Claim>& claims) {
    clause_.clear();
    for (const Claim claim : claims) {
      const Mask values = claim.digits & domains_[claim.cell];
      if (values == domains_[claim.cell]) return;
      if (values == 0) continue;
      const auto same = std::ranges::find(clause_, claim.cell, &Literal::variable);
      if (same == clause_.end()) {
        clause_.push_back({claim.cell, values});
      } else {
        same->values |= values;
      }
    }
    if (clause_.empty()) possible_ = false;
    if (clause_.size() == 1) Restrict(clause_[0].variable, clause_[0].values);
    if (clause_.size() > 1) network_.clauses.AddRule(clause_);
  }

  void AddRelation(int first, int second, PairTable table) {
    if (network_.peers.SetOf(first).Has(second)) {
      for (int digit = 1; digit <= size_; ++digit) table[digit - 1] &= ~Only(digit);
    }
    network_.relations.Add(first, second, table);
    for (const int cell : {first, second}) {
      possible_ = possible_ && network_.relations.OnChange(cell, domains_);
      network_.firstScores[cell] += scoreOfRelation;
    }
  }

  void AddCage(const Cells& cells, const std::vector<Digits>& sets) {
    possible_ = possible_ && !sets.empty();
    if (!possible_) return;
    const int choice = network_.AddVariable(static_cast<int>(sets.size()));
    auto cage = std::make_unique<Cage>(cells, sets, choice, domains_.AddMemo(), network_.outlook);
    if (sets.size() > 1) cages_.push_back({CellBits(cells), choice, cage->SetsWith()});
    Add(std::move(cage), cells, implied_);
    network_.WakeLastOn(choice);
  }

  /// What the rest of a house lacks, a cage with two or more cells in it must hold.
  void AddLeftovers() {
    for (const CageCells& cage : cages_) {
      if (AtMostOne(domains_[cage.choice])) continue;
      for (int house = 0; house < std::ssize(houses_); ++house) {
        const CellBits shared = houses_[house] & cage.cells;
        if (shared.Empty() || shared.Size() < 2) continue;
        Mask elsewhere = 0;
        for (int place = 0; const int cell : network_.fullHouses[house]) {
          elsewhere |= Mask{!shared.Has(cell)} << place++;
        }
        network_.houses.AddLeftover(house, elsewhere, cage.choice, cage.setsWith);
      }
    }
  }

  /// Makes a cage of the sum, if its cells are peers and have few enough sets of digits.
  bool AddSumAsCage(const Sum& sum, const Cells& cells) {
    const int weight = sum.terms[0].weight;
    if (std::ranges::count(sum.terms, weight, &Term::weight) != std::ssize(cells) ||
        !network_.peers.AllDiffer(cells)) {
      return false;
    }
    sets_.clear();
    if (sum.total % weight == 0) {
      ListSets(DigitsOf(cells), static_cast<int>(cells.size()), sum.total / weight, 0, sets_);
    }
    if (sets_.size() > OneOfSets::maxSets) return false;
    AddCage(cells, sets_);
    return true;
  }

  /// The digit with which a term adds that much, if there is one.
  Digits Adding(Term term, int total) const {
    const int digit = total / term.weight;
    return digit * term.weight == total && digit >= 1 && digit <= size_ ? Only(digit) : 0;
  }

  /// Peers that add up to another cell are each less than it, so all of them make a set of digits.
  /// That does not say which is the bulb, but it shows the digits that they must hold.
  void AddArrowAsCage(const Sum& sum) {
    const auto count = [&](int weight) {
      return std::ranges::count(sum.terms, weight, &Term::weight);
    };
    const int sign = count(-1) == 1 ? 1 : -1;
    const int length = static_cast<int>(sum.terms.size()) - 1;
    if (!possible_ || sum.total != 0 || length < 2 || count(sign) != length || count(-sign) != 1)
      return;
    Cells cells;
    for (const Term term : sum.terms) {
      if (term.weight == sign) cells.push_back(term.cell);
    }
    if (!network_.peers.AllDiffer(cells)) return;
    const Digits digits = DigitsOf(cells);
    cells.push_back(std::ranges::find(sum.terms, -sign, &Term::weight)->cell);
    sets_.clear();
    for (Digits rest = domains_[cells.back()]; rest != 0; rest &= rest - 1) {
      ListSets(digits, length, Lowest(rest), LowestBit(rest), sets_);
    }
    if (sets_.size() <= OneOfSets::maxSets) AddCage(cells, sets_);
  }

  Digits DigitsOf(const Cells& cells) const {
    Digits digits = 0;
    for (const int cell : cells) digits |= domains_[cell];
    return digits;
  }

  void AddSum(Sum sum) {
    if (!possible_) return;
    Cells cells;
    cells.reserve(sum.terms.size());
    for (const Term term : sum.terms) {
      if (AtMostOne(domains_[term.cell])) {
        sum.total -= term.weight * Lowest(domains_[term.cell]);
      } else {
        cells.push_back(term.cell);
      }
    }
    std::erase_if(sum.terms, [&](Term term) { return AtMostOne(domains_[term.cell]); });
    if (cells.empty()) {
      possible_ = sum.total == 0;
    } else if (cells.size() == 1) {
      Restrict(cells[0], Adding(sum.terms[0], sum.total));
    } else if (AddSumAsCage(sum, cells)) {
      return;
    } else if (cells.size() == 2) {
      PairTable table{};
      for (int digit = 1; digit <= size_; ++digit) {
        table[digit - 1] = Adding(sum.terms[1], sum.total - digit * sum.terms[0].weight);
      }
      AddRelation(cells[0], cells[1], table);
    } else {
      Add(std::make_unique<LinearSum>(sum.terms, sum.total, size_, network_.peers), cells,
          implied_);
    }
  }

  int size_;
  Primitives primitives_;
  Network& network_;
  Domains& domains_;
  bool possible_ = true;
  bool hasOrder_ = false;
  bool implied_ = false;
  std::vector<CellBits> houses_;
  std::vector<CageCells> cages_;
  // Scratch.
  std::vector<Literal> clause_;
  std::vector<Digits> sets_;
};

}  // namespace

bool BuildModel(const Rules& rules, std::span<const Digits> candidates, Network& network) {
  return ModelBuilder(rules, network).Build(candidates);
}

}  // namespace qd::sudoku::variants::solver
