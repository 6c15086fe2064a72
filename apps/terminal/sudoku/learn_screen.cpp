#include <fmt/core.h>

#include <algorithm>

#include "sudoku/coach/technique.h"
#include "sudoku/game/new_game.h"
#include "terminal/screens.h"
#include "terminal/ui/chrome.h"
#include "terminal/ui/menu.h"
#include "terminal/ui/scroller.h"

namespace qd::terminal {
namespace {

using sudoku::Technique;

/// The techniques by family, with the lesson of the selected one.
class LearnScreen : public Screen {
 public:
  explicit LearnScreen(Context& context) : context_(context) {
    std::vector<const Technique*> sorted;
    for (const Technique& technique : sudoku::AllTechniques()) sorted.push_back(&technique);
    std::stable_sort(
        sorted.begin(), sorted.end(),
        [](const Technique* one, const Technique* other) { return one->family < other->family; });
    std::vector<MenuItem> items;
    for (const Technique* technique : sorted) {
      if (rows_.empty() || rows_.back()->family != technique->family) {
        if (!items.empty()) items.emplace_back();
        items.push_back({.label = std::string(sudoku::FamilyTitle(technique->family))});
      }
      items.push_back(
          {0, std::string(technique->title), "", [this, technique] { Practise(*technique); }});
      rows_.resize(items.size(), technique);
    }
    menu_.SetItems(std::move(items));
  }

  void Draw(Page& page) override {
    DrawTitleBar(page, "Learn", "What each technique is, and a position to try it on");
    const Rect area = page.Body().Inset(1, 1).Centred({104, page.Body().height});
    const int listWidth = std::min(menu_.Wanted().width + 2, area.width / 2 - 2);
    menu_.Draw(page, {area.x, area.y, listWidth, area.height});

    const Technique& technique = *rows_[menu_.Selected()];
    if (std::exchange(shown_, &technique) != &technique) scroller_.Rewind();
    scroller_.Draw(
        page, area.After(listWidth + 3),
        {{std::string(technique.title), styles::accent},
         {fmt::format("{} · rated {:.1f}", sudoku::FamilyTitle(technique.family), technique.rating),
          styles::muted},
         {},
         {std::string(technique.lesson)},
         {},
         {"Enter opens a position where you can use it. There, i gives hints.", styles::muted}});
  }

  Bindings Keys() override {
    Bindings bindings = menu_.Keys("practise");
    bindings.push_back(scroller_.Keys());
    bindings.push_back(BackKeys(context_.screens, *this));
    return bindings;
  }

 private:
  void Practise(const Technique& technique) {
    PrepareSudoku(context_, fmt::format("Looking for a position with {}", technique.title),
                  [name = technique.name, seed = context_.seeds.Next()](CancelToken cancel) {
                    return sudoku::PracticeGame(name, seed, cancel);
                  });
  }

  Context& context_;
  Menu menu_;
  /// The technique of each row of the menu.
  std::vector<const Technique*> rows_;
  const Technique* shown_ = nullptr;
  Scroller scroller_;
};

}  // namespace

void OpenLearn(Context& context) { context.screens.Open(std::make_unique<LearnScreen>(context)); }

}  // namespace qd::terminal
