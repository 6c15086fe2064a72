#pragma once

#include <nlohmann/json.hpp>

#include <map>

#include "app/app.h"
#include "web/screen/drawn.h"
#include "web/screen/svg_painter.h"

namespace qd::web {

/// The boards of the page on show, as SVG, and their cells for a screen reader and the pointer.
class Pictures {
 public:
  Pictures(app::App& app, TextMeasure measure) : app_(app), measure_(std::move(measure)) {}

  /// A Drawn, with its scenes as SVG. Nothing is drawn if the page has no such picture.
  nlohmann::json Draw(const PictureWish& wish);
  /// A picture with a size of its own: its `svg`, `width` and `height`.
  nlohmann::json Sheet(const scene::Page& page,
                       const scene::Palette& palette = scene::Palette::ForPaper()) const;
  /// The digit of the note that is drawn at a point of a view, or 0.
  int NoteAt(const PictureWish& wish, scene::Point point) const;
  /// For each open view, 0 too, a number that changes when something that it shows has.
  nlohmann::json Stamps();

 private:
  /// All that bears on the whole of a view: its room, theme and puzzle, whether it is paused, has a
  /// hint, shapes or notes in place, and the rules that are broken.
  using Setting = std::tuple<scene::Rect, std::string, int, std::array<bool, 4>, std::vector<int>>;

  /// A view's subscription, and what the page has of it.
  struct Watch final : sudoku::Observer {
    void OnCellsChanged(sudoku::SpotSet cells) override {
      stale |= cells;
      ++changes;
    }

    sudoku::Region region;
    std::vector<sudoku::SpotLink> links;
    std::vector<int> broken;
    std::optional<Setting> drawnIn;
    sudoku::SpotSet stale;
    int changes = 0;
    Subscription subscription;
  };

  /// The cells to draw again; nothing if it is the whole view.
  std::optional<sudoku::SpotSet> TakeStale(const app::SudokuPage& page, const PictureWish& wish);

  app::App& app_;
  TextMeasure measure_;
  std::map<int, Watch> watches_;
};

/// A theme's colours, by the names that the style sheet has for them.
nlohmann::json ThemeJson(std::string_view theme);

}  // namespace qd::web
