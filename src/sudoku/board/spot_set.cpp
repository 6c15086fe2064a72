#include "sudoku/board/spot_set.h"

#include <bit>

#include "common/lists.h"
#include "common/translate.h"

namespace qd::sudoku {
namespace {

constexpr int wordBits = 64;

std::size_t WordOf(Spot cell) { return cell.Number(largestSize) / wordBits; }
std::uint64_t BitOf(Spot cell) { return std::uint64_t{1} << cell.Number(largestSize) % wordBits; }

}  // namespace

SpotSet::SpotSet(std::initializer_list<Spot> cells) {
  for (const Spot cell : cells) Add(cell);
}

SpotSet::SpotSet(CellSet cells) {
  for (const Cell cell : cells) Add(cell);
}

SpotSet SpotSet::All(int size) { return Between({0, 0}, {size - 1, size - 1}); }

SpotSet SpotSet::Between(Spot topLeft, Spot bottomRight) {
  const std::uint64_t across = (std::uint64_t{2} << (bottomRight.Column() - topLeft.Column())) - 1;
  SpotSet cells;
  for (int row = topLeft.Row(); row <= bottomRight.Row(); ++row) {
    const Spot first(row, topLeft.Column());
    cells.words_[WordOf(first)] |= across * BitOf(first);
  }
  return cells;
}

SpotSet SpotSet::Numbered(std::span<const int> numbers, int size) {
  SpotSet cells;
  for (const int number : numbers) cells.Add(Spot::Numbered(number, size));
  return cells;
}

bool SpotSet::Empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }

int SpotSet::Size() const {
  int size = 0;
  for (const std::uint64_t word : words_) size += CountBits(word);
  return size;
}

bool SpotSet::Has(Spot cell) const { return (words_[WordOf(cell)] & BitOf(cell)) != 0; }

Spot SpotSet::First() const { return *begin(); }

void SpotSet::Add(Spot cell) { words_[WordOf(cell)] |= BitOf(cell); }

void SpotSet::Remove(Spot cell) { words_[WordOf(cell)] &= ~BitOf(cell); }

SpotSet SpotSet::operator|(const SpotSet& other) const {
  SpotSet result = *this;
  for (std::size_t word = 0; word < words_.size(); ++word)
    result.words_[word] |= other.words_[word];
  return result;
}

SpotSet SpotSet::operator&(const SpotSet& other) const {
  SpotSet result = *this;
  for (std::size_t word = 0; word < words_.size(); ++word)
    result.words_[word] &= other.words_[word];
  return result;
}

SpotSet SpotSet::operator-(const SpotSet& other) const {
  SpotSet result = *this;
  for (std::size_t word = 0; word < words_.size(); ++word) {
    result.words_[word] &= ~other.words_[word];
  }
  return result;
}

void SpotSet::Iterator::operator++() {
  for (int first = 0; std::uint64_t& word : rest_.words_) {
    if (word != 0) {
      cell_ = Spot::Numbered(first + std::countr_zero(word), largestSize);
      word &= word - 1;
      return;
    }
    first += wordBits;
  }
  ended_ = true;
}

std::string NameCells(const SpotSet& cells) {
  constexpr std::size_t mostNames = 8;
  std::vector<std::string> names;
  for (const Spot cell : cells) names.push_back(cell.Name());
  if (names.size() > mostNames + 1) {
    const std::size_t rest = names.size() - mostNames;
    names.resize(mostNames);
    names.push_back(TrPlural("{count} more", "{count} more", static_cast<std::int64_t>(rest)));
  }
  return AndList(names);
}

}  // namespace qd::sudoku
