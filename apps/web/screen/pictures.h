#pragma once

#include <nlohmann/json.hpp>

#include <map>

#include "app/app.h"
#include "web/screen/svg_painter.h"

namespace qd::web {

/// What the page wants drawn, and how large.
struct PictureWish {
  /// `view`, `diagram`, `rack`, `rule-rack`, `banner-rack`, `disc`, `shape`, `rule-key`, `option`
  /// or `row`.
  std::string name;
  /// Which one, where there are several: a view's number, or an index.
  int index = 0;
  scene::Rect room;
  std::string theme;
  /// How far the win's wave or the latest disc's fall has come, from 0 to 1.
  double progress = 1;
};

/// The boards of the page on show, as SVG, and their cells for a screen reader and the pointer.
class Pictures {
 public:
  Pictures(app::App& app, TextMeasure measure) : app_(app), measure_(std::move(measure)) {}

  /// `svg`, and for a board `rows` of cells. Nothing is drawn if the page has no such picture.
  nlohmann::json Draw(const PictureWish& wish) const;
  /// A picture with a size of its own: its `svg`, `width` and `height`.
  nlohmann::json Sheet(const scene::Page& page,
                       const scene::Palette& palette = scene::Palette::ForPaper()) const;
  /// The digit of the note that is drawn at a point of a view, or 0.
  int NoteAt(const PictureWish& wish, scene::Point point) const;
  /// For each open view, 0 too, a number that changes when something that it shows has.
  nlohmann::json Stamps();

 private:
  /// A view's subscription.
  struct Watch final : sudoku::Observer {
    void OnCellsChanged(sudoku::SpotSet /*cells*/) override { ++changes; }

    sudoku::Region region;
    std::vector<sudoku::SpotLink> links;
    std::vector<int> broken;
    int changes = 0;
    Subscription subscription;
  };

  app::App& app_;
  TextMeasure measure_;
  std::map<int, Watch> watches_;
};

/// A theme's colours, by the names that the style sheet has for them.
nlohmann::json ThemeJson(std::string_view theme);

}  // namespace qd::web
