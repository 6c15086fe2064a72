#include "sudoku/game/kind.h"

#include <algorithm>

#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/board/spot.h"
#include "sudoku/rules/rule.h"

namespace qd::sudoku {
namespace {

/// Each once, without `classic`, and in the order of the offered kind that has just these.
std::vector<std::string> InUsualOrder(std::vector<std::string> names) {
  for (std::string& name : names) {
    if (const std::string_view wished = variants::GeneratedAs(name); !wished.empty()) name = wished;
  }
  std::erase(names, "classic");
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  if (names.size() < 2) return names;
  for (const variants::Kind& kind : variants::AllKinds()) {
    std::vector<std::string> offered = variants::SplitRules(kind.name);
    if (std::ranges::is_permutation(offered, names)) return offered;
  }
  return names;
}

std::string WithCommas(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text += (text.empty() ? "" : ",") + name;
  return text;
}

std::string RulesTitle(const std::vector<std::string>& names) {
  if (const variants::Kind* kind = variants::FindKind(WithCommas(names))) return Tr(kind->title);
  std::vector<std::string> titles;
  for (const std::string& name : names) {
    const variants::Kind* kind = variants::FindKind(name);
    const variants::Rule* rule = variants::FindRule(name);
    titles.push_back(kind != nullptr ? Tr(kind->title) : rule != nullptr ? Tr(rule->title) : name);
  }
  return CommaList(titles);
}

}  // namespace

std::string KindOf(const variants::Rules& rules) {
  variants::Wish wish{rules.size};
  for (const variants::Rule* rule : rules.InUse()) wish.rules.emplace_back(rule->name);
  return KindOf(wish);
}

std::string KindOf(const variants::Wish& wish) {
  std::vector<std::string> names = InUsualOrder(wish.rules);
  if (wish.size != classicSize) names.insert(names.begin(), fmt::format("{0}x{0}", wish.size));
  return WithCommas(names);
}

std::string KindTitle(std::string_view kind) {
  const variants::Wish wish = WishFor(kind);
  if (wish.size == classicSize) return wish.rules.empty() ? Tr("Classic") : RulesTitle(wish.rules);
  const std::string size = fmt::format("{0}×{0}", wish.size);
  if (wish.rules.empty()) return size;
  // Translators: such as "Killer 6×6".
  return Tr("{rules} {size}", Arg("rules", RulesTitle(wish.rules)), Arg("size", size));
}

variants::Wish WishFor(std::string_view kind) {
  variants::Wish wish;
  for (const std::string& name : variants::SplitRules(kind)) {
    const std::vector<std::string_view> sides = Split(name, 'x');
    const std::int64_t size =
        sides.front() == sides.back() ? ParseInteger(sides.front()).value_or(0) : 0;
    if (size >= variants::minSize && size <= variants::maxSize) {
      wish.size = static_cast<int>(size);
    } else if (name != "classic") {
      wish.rules.push_back(name);
    }
  }
  return wish;
}

}  // namespace qd::sudoku
