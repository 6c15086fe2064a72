#include "sudoku/variant_generator/offers.h"

#include <algorithm>
#include <array>

#include "common/ascii.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/variant_generator/mix.h"

namespace qd::sudoku::variants {
namespace {

using setting::Mix;
using setting::Variant;

constexpr int mostRules = 3;

/// After `classic`, the rules stand in the order of Variant.
constexpr Kind kinds[] = {
    {"classic", Msg("Classic"), Msg("Every row, column and box holds each digit once.")},
    {"killer", Msg("Killer"), Msg("The digits in a cage add up to its number, and do not repeat.")},
    {"jigsaw", Msg("Jigsaw"), Msg("Regions of odd shapes take the place of the boxes.")},
    {"diagonal", Msg("Sudoku X"), Msg("The two long diagonals also hold each digit once.")},
    {"thermo", Msg("Thermo"), Msg("Digits rise along each thermometer, from its bulb.")},
    {"arrow", Msg("Arrow"), Msg("The digits along an arrow add up to the one in its circle.")},
    {"kropki", Msg("Kropki"),
     Msg("Digits differ by 1 across a white dot; across a black one, one is twice the other.")},
    {"windoku", Msg("Windoku"), Msg("The shaded windows also hold each digit once.")},
    {"antiknight", Msg("Anti-knight"), Msg("Cells a knight's move apart hold different digits.")},
    {"antiking", Msg("Anti-king"), Msg("Equal digits never touch, not even at a corner.")},
    {"nonconsecutive", Msg("Non-consecutive"),
     Msg("Cells that share a side never hold digits that differ by 1.")},
    {"xv", Msg("XV"), Msg("Two digits add up to 10 across an X, and to 5 across a V.")},
    {"sandwich", Msg("Sandwich"),
     Msg("A number outside is the sum of the digits between the lowest and the highest.")},
    {"littlekiller", Msg("Little killer"),
     Msg("A number outside is the sum of the diagonal that it points along.")},
    {"whispers", Msg("Whispers"),
     Msg("Neighbours on a line differ by at least 5, or by 3 on a 6x6 grid.")},
    {"renban", Msg("Renban"), Msg("Each line holds a run of consecutive digits, in any order.")},
    {"oddeven", Msg("Odd and even"), Msg("Circles hold odd digits, and squares even ones.")},
    {"killer,thermo", Msg("Killer and thermo"),
     Msg("Cages give sums, and digits rise along the thermometers.")},
    {"thermo,arrow", Msg("Thermo and arrow"),
     Msg("Digits rise along thermometers, and add up along arrows.")},
    {"killer,arrow", Msg("Killer and arrow"),
     Msg("Cages add up to their numbers, and arrows to their circles.")},
    {"killer,kropki", Msg("Killer and kropki"),
     Msg("Cages give sums, and dots join digits that are consecutive or double.")},
    {"killer,diagonal", Msg("Killer X"),
     Msg("Cages give sums, and the two long diagonals hold each digit once.")},
    {"killer,jigsaw", Msg("Killer jigsaw"), Msg("Cages give sums, in regions of odd shapes.")},
    {"arrow,kropki", Msg("Arrow and kropki"),
     Msg("Arrows add up to their circles, and dots join digits that are consecutive or double.")},
    {"thermo,antiknight", Msg("Anti-knight thermo"),
     Msg("Digits rise along thermometers, and differ a knight's move apart.")},
    {"whispers,renban", Msg("Whispers and renban"),
     Msg("Neighbours are far apart on one kind of line, and the other holds a run of digits.")},
    {"kropki,xv", Msg("Kropki and XV"),
     Msg("Dots join digits that are consecutive or double; X and V give sums of 10 and 5.")},
};

constexpr std::span<const Kind> singleKinds(kinds + 1, setting::variantCount);

/// Each rule of the table that is generated, with its name in a wish.
constexpr std::pair<std::string_view, std::string_view> wishedNames[] = {
    {"classic", "classic"},
    {"killercage", "killer"},
    {"jigsaw", "jigsaw"},
    {"diagonal-", "diagonal"},
    {"diagonal+", "diagonal"},
    {"thermometer", "thermo"},
    {"arrow", "arrow"},
    {"difference", "kropki"},
    {"ratio", "kropki"},
    {"extraregion", "windoku"},
    {"antiknight", "antiknight"},
    {"antiking", "antiking"},
    {"nonconsecutive", "nonconsecutive"},
    {"xv", "xv"},
    {"sandwichsum", "sandwich"},
    {"littlekillersum", "littlekiller"},
    {"whispers", "whispers"},
    {"renban", "renban"},
    {"odd", "oddeven"},
    {"even", "oddeven"},
};

constexpr std::array offeredSizes = {4, 6, 8, 9, 12, 16};

/// Pairs whose clues would want the same places, or that leave few grids or none.
constexpr Mix clashes[] = {
    {Variant::Sandwich, Variant::LittleKiller},
    {Variant::Nonconsecutive, Variant::Kropki},
    {Variant::Nonconsecutive, Variant::Renban},
};

bool CanBeMixed(int size, Mix mix) {
  if (mix.Size() == 0) return std::ranges::count(offeredSizes, size) > 0;
  if (mix.Size() == 1) return size == 6 || size == 9;
  if (std::ranges::any_of(clashes, [&](Mix clash) { return (mix & clash) == clash; })) return false;
  const int gridRules = (mix & setting::gridVariants).Size();
  if (mix.Has(Variant::Nonconsecutive)) return size == 9 && mix.Size() == 2 && gridRules == 1;
  if (mix.Size() == 2) return size == 9 || (size == 6 && gridRules < 2);
  return size == 9 && mix.Size() <= mostRules && gridRules < 2;
}

/// A small grid has no room for the harder patterns, unless its clues bring their own.
Level HardestLevel(int size, Mix mix) {
  constexpr Mix deep = {Variant::Thermo,   Variant::Arrow,        Variant::Kropki,
                        Variant::Sandwich, Variant::LittleKiller, Variant::Whispers,
                        Variant::Renban};
  // In a mix, these can take seconds above hard.
  constexpr Mix slow = {Variant::Sandwich, Variant::LittleKiller, Variant::Nonconsecutive};
  if (size == 4) return Level::Easy;
  if (mix.Size() > 1 && (mix & slow).Size() > 0) return Level::Hard;
  const bool isDeep = (mix & deep).Size() > 0 && (mix & setting::gridVariants).Size() == 0;
  return size > 6 || isDeep ? Level::Extreme : Level::Hard;
}

std::vector<Level> LevelsOfMix(int size, Mix mix) {
  if (!CanBeMixed(size, mix)) return {};
  // No step of a beginner's uses a sandwich, and half the digits leave no need for three rules.
  const Level easiest =
      mix.Has(Variant::Sandwich) || mix.Size() > 2 ? Level::Easy : Level::Beginner;
  std::vector<Level> levels;
  for (const Level level : allLevels) {
    if (level >= easiest && level <= HardestLevel(size, mix)) levels.push_back(level);
  }
  return levels;
}

const std::string* FirstUnknown(const std::vector<std::string>& rules) {
  for (const std::string& rule : rules) {
    if (rule != "classic" && Mix::Of({rule}).Size() == 0) return &rule;
  }
  return nullptr;
}

std::string NamesOfMix(Mix mix) {
  std::string names;
  for (const Variant variant : mix.List()) {
    if (!names.empty()) names += ',';
    names += singleKinds[static_cast<int>(variant)].name;
  }
  return names.empty() ? "classic" : names;
}

std::string WhyUnknown(const std::string& rule) {
  std::vector<std::string> names;
  for (const Kind& kind : singleKinds) names.emplace_back(kind.name);
  return Tr("the rule {rule} cannot be generated; choose from {names}", Arg("rule", Quoted(rule)),
            Arg("names", CommaList(names)));
}

}  // namespace

Mix Mix::Of(const std::vector<std::string>& names) {
  Mix mix;
  for (const std::string& name : names) {
    const std::string_view alias = GeneratedAs(name);
    const auto kind = std::ranges::find(singleKinds, alias.empty() ? name : alias, &Kind::name);
    if (kind != singleKinds.end()) mix.Add(static_cast<Variant>(kind - singleKinds.begin()));
  }
  return mix;
}

std::span<const Kind> AllKinds() { return kinds; }

const Kind* FindKind(std::string_view name) {
  const Kind* const kind = std::ranges::find(kinds, name, &Kind::name);
  return kind == std::end(kinds) ? nullptr : kind;
}

std::vector<std::string> SplitRules(std::string_view list) {
  const std::string lower = Lowercase(list);
  const std::vector<std::string_view> rules = Tokens(lower, ", +");
  return {rules.begin(), rules.end()};
}

std::vector<int> SizesOf(const std::vector<std::string>& rules) {
  std::vector<int> sizes;
  for (const int size : offeredSizes) {
    if (!LevelsOf(size, rules).empty()) sizes.push_back(size);
  }
  return sizes;
}

std::vector<Level> LevelsOf(int size, const std::vector<std::string>& rules) {
  return FirstUnknown(rules) == nullptr ? LevelsOfMix(size, Mix::Of(rules)) : std::vector<Level>();
}

std::optional<std::string> WhyImpossible(const Wish& wish) {
  if (const std::string* const unknown = FirstUnknown(wish.rules)) return WhyUnknown(*unknown);
  const Mix mix = Mix::Of(wish.rules);
  const std::string name = NamesOfMix(mix);
  if (mix.Size() > mostRules) {
    return Tr("a generated puzzle has at most {most} rules", Arg("most", mostRules));
  }
  const std::vector<Level> levels = LevelsOfMix(wish.size, mix);
  std::vector<std::string> others;
  if (levels.empty()) {
    for (const int size : SizesOf(wish.rules)) others.push_back(std::to_string(size));
    if (others.empty()) {
      return Tr("the rules '{rules}' cannot be generated together", Arg("rules", name));
    }
    return Tr("'{rules}' cannot be generated at size {size}; try {sizes}", Arg("rules", name),
              Arg("size", wish.size), Arg("sizes", OrList(others)));
  }
  if (!wish.level || std::ranges::count(levels, *wish.level) > 0) return std::nullopt;
  for (const Level level : levels) others.emplace_back(LevelName(level));
  return Tr("'{rules}' at size {size} cannot be generated at the level {level}; try {levels}",
            Arg("rules", name), Arg("size", wish.size), Arg("level", LevelName(*wish.level)),
            Arg("levels", OrList(others)));
}

Level LevelOf(const Wish& wish) {
  if (wish.level) return *wish.level;
  const std::vector<Level> levels = LevelsOf(wish.size, wish.rules);
  return levels.empty() ? Level::Medium : std::clamp(Level::Medium, levels.front(), levels.back());
}

std::string_view GeneratedAs(std::string_view rule) {
  for (const auto& [inTable, inWish] : wishedNames) {
    if (inTable == rule) return inWish;
  }
  return {};
}

}  // namespace qd::sudoku::variants
