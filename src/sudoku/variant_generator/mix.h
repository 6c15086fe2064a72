#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "common/bits.h"

namespace qd::sudoku::variants::setting {

/// What a wish can ask for by name. Each comes down to one or two rules of the table.
enum class Variant : std::uint8_t {
  Killer,
  Jigsaw,
  Diagonal,
  Thermo,
  Arrow,
  Kropki,
  Windoku,
  AntiKnight,
  AntiKing,
  Nonconsecutive,
  Xv,
  Sandwich,
  LittleKiller,
  Whispers,
  Renban,
  OddEven,
};

inline constexpr int variantCount = static_cast<int>(Variant::OddEven) + 1;

/// A set of variants.
class Mix {
 public:
  constexpr Mix() = default;
  constexpr Mix(std::initializer_list<Variant> variants) {
    for (const Variant variant : variants) Add(variant);
  }

  /// The variants of a wish. Names that are not theirs are left out.
  static Mix Of(const std::vector<std::string>& names);

  constexpr void Add(Variant variant) { bits_ |= 1U << static_cast<int>(variant); }
  constexpr bool Has(Variant variant) const { return (*this & Mix{variant}).bits_ != 0; }
  constexpr int Size() const { return CountBits(bits_); }
  std::vector<Variant> List() const {
    std::vector<Variant> list;
    for (int index = 0; index < variantCount; ++index) {
      if (Has(static_cast<Variant>(index))) list.push_back(static_cast<Variant>(index));
    }
    return list;
  }

  constexpr Mix operator&(Mix other) const {
    other.bits_ &= bits_;
    return other;
  }
  constexpr bool operator==(const Mix&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

/// Those that bind the whole grid, and have no clues of their own.
inline constexpr Mix gridVariants = {Variant::Jigsaw,   Variant::Diagonal,
                                     Variant::Windoku,  Variant::AntiKnight,
                                     Variant::AntiKing, Variant::Nonconsecutive};

inline constexpr Mix lineVariants = {Variant::Thermo, Variant::Arrow, Variant::Whispers,
                                     Variant::Renban};

}  // namespace qd::sudoku::variants::setting
