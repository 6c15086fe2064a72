#include "app/sudoku/gallery.h"

#include <algorithm>

#include "app/core/core.h"
#include "app/sudoku/new_sudoku.h"
#include "common/translate.h"
#include "sudoku/game/kind.h"
#include "sudoku/scene/kind_picture.h"

namespace qd::app {
namespace {

namespace variants = sudoku::variants;

struct Exhibit {
  std::string kind;
  const char* sentence;
};

/// The small grids, each rule and the pairs, the large grids, and last the way back to classic.
std::vector<Exhibit> Exhibits() {
  std::vector<Exhibit> exhibits = {
      {"4x4", Msg("A first Sudoku, with the digits 1 to 4 or with shapes.")},
      {"6x6", Msg("The next step up, with the digits 1 to 6 or with shapes.")}};
  const std::span<const variants::Kind> kinds = variants::AllKinds();
  for (const variants::Kind& kind : kinds.subspan(1)) {
    exhibits.push_back({std::string(kind.name), kind.sentence});
  }
  exhibits.insert(exhibits.end(),
                  {{"12x12", Msg("A large grid, with the digits 1 to 9 and A to C.")},
                   {"16x16", Msg("The largest grid, with the digits 1 to 9 and A to G.")},
                   {std::string(kinds.front().name), kinds.front().sentence}});
  return exhibits;
}

}  // namespace

std::vector<FieldChoice> KindChoices() {
  std::vector<FieldChoice> choices;
  for (const Exhibit& exhibit : Exhibits())
    choices.push_back({exhibit.kind, sudoku::KindTitle(exhibit.kind)});
  std::rotate(choices.begin(), choices.end() - 1, choices.end());
  return choices;
}

sudoku::Level NearestLevel(const variants::Wish& wish, sudoku::Level wanted) {
  const std::vector<sudoku::Level> levels = variants::LevelsOf(wish.size, wish.rules);
  return levels.empty() ? wanted : std::clamp(wanted, levels.front(), levels.back());
}

void ShowGallery(Core& core) {
  Prompt prompt({.kind = Dialog::Kind::Choice,
                 .name = "kinds",
                 .title = Tr("Kinds of Sudoku"),
                 .chooseLabel = Tr("Choose")});
  for (const auto& [kind, sentence] : Exhibits()) {
    const variants::Wish wish = sudoku::WishFor(kind);
    prompt.AddOption(
        kind,
        {.offer = {.title = sudoku::KindTitle(kind), .help = Tr(sentence)},
         .picture = std::make_shared<scene::Page>(sudoku::KindPicture(wish.size, wish.rules))},
        [&core, name = kind](const Dialog&) { OfferLevelsOf(core, name); });
  }
  core.dialogs.Open(std::move(prompt));
}

void OfferLevelsOf(Core& core, std::string_view kind) {
  const variants::Wish wish = sudoku::WishFor(kind);
  if (const auto reason = WhyImpossible(wish)) throw std::invalid_argument(*reason);
  if (sudoku::KindOf(wish).empty()) return OfferClassicLevels(core);
  Prompt prompt({.kind = Dialog::Kind::Choice,
                 .name = "levels",
                 .title = sudoku::KindTitle(sudoku::KindOf(wish)),
                 .chooseLabel = Tr("Play")});
  for (const sudoku::Level level : variants::LevelsOf(wish.size, wish.rules)) {
    if (level == NearestLevel(wish, LastLevel(core))) {
      prompt.dialog.preferred = static_cast<int>(prompt.dialog.options.size());
    }
    prompt.AddOption(std::string(LevelName(level)), {{.title = LevelTitle(level)}},
                     [&core, wish, level](const Dialog&) {
                       core.sudoku.wishedLevel.reset();
                       PlayVariant(core, {wish.size, wish.rules, level}, core.NextSeed());
                     });
  }
  prompt.AddButton("kinds", Tr("Other kinds…"), [&core](const Dialog&) { ShowGallery(core); });
  for (const int size : wish.rules.empty() ? std::vector<int>() : variants::SizesOf(wish.rules)) {
    if (size == wish.size) continue;
    prompt.AddButton(fmt::format("{0}x{0}", size), fmt::format("{0}×{0}", size),
                     [&core, other = sudoku::KindOf(variants::Wish{size, wish.rules})](
                         const Dialog&) { OfferLevelsOf(core, other); });
  }
  core.dialogs.Open(std::move(prompt));
}

void PlayVariant(Core& core, variants::Wish wish, std::uint64_t seed) {
  if (wish.level) wish.level = NearestLevel(wish, *wish.level);
  PlayWhenReady(core, NewVariantJob{std::move(wish), seed});
}

}  // namespace qd::app
