#include "web/screen/pictures.h"

#include "app/pages/rack_looks.h"
#include "connect4/board/notation.h"
#include "connect4/scene/rack_scene.h"
#include "scene/theme.h"
#include "sudoku/rules/rule.h"
#include "sudoku/scene/board_scene.h"
#include "sudoku/scene/shapes.h"

namespace qd::web {
namespace {

template <typename Content>
const Content* Shown(const app::App& app) {
  return std::get_if<Content>(&app.GetPage().content);
}

std::optional<app::Diagram> DiagramOf(const app::App& app, int index) {
  if (const auto* entry = Shown<app::EntryPage>(app)) return entry->board;
  if (const auto* replay = Shown<app::ReplayPage>(app)) return replay->board;
  if (const auto* reference = Shown<app::ReferencePage>(app)) return reference->example;
  if (const auto* study = Shown<app::StudyPage>(app)) return study->sudoku;
  const auto* rules = Shown<app::RulesPage>(app);
  if (rules == nullptr || index >= std::ssize(rules->sections)) return std::nullopt;
  return rules->sections.at(index).sudoku;
}

std::optional<connect4::RackLook> RackOf(const app::App& app) {
  if (const auto* four = Shown<app::ConnectFourPage>(app)) return RackLookOf(*four, 1);
  const auto* study = Shown<app::StudyPage>(app);
  return study != nullptr ? study->rack : std::nullopt;
}

std::optional<connect4::Board> BareRackOf(const app::App& app, const PictureWish& wish) {
  if (wish.name == "banner-rack") return connect4::ParseMoves("23344545516", {6, 4, 5});
  const auto* rules = Shown<app::RulesPage>(app);
  if (wish.name != "rule-rack" || rules == nullptr || wish.index >= std::ssize(rules->sections)) {
    return std::nullopt;
  }
  return rules->sections.at(wish.index).connectFour;
}

std::optional<sudoku::Thumbnail> ThumbnailOf(const app::App& app, const PictureWish& wish) {
  if (wish.name == "row") return app.Row(wish.index).thumbnail;
  const app::Dialog* dialog = app.GetDialog();
  if (wish.name != "option" || dialog == nullptr || wish.index >= std::ssize(dialog->options)) {
    return std::nullopt;
  }
  return dialog->options.at(wish.index).thumbnail;
}

Drawn DrawWish(const app::App& app, const PictureWish& wish) {
  const auto* sudoku = Shown<app::SudokuPage>(app);
  if (const auto look = wish.name == "rack" ? RackOf(app) : std::nullopt) {
    return DrawRack(*look, wish);
  }
  if (wish.name == "diagram") {
    if (const auto diagram = DiagramOf(app, wish.index)) return DrawDiagram(*diagram, wish);
  }
  if (const auto board = BareRackOf(app, wish)) return DrawBareRack(*board, wish);
  Drawn drawn;
  if (const auto cells = ThumbnailOf(app, wish)) DrawThumbnail(*drawn.scene, wish.room, *cells);
  if (wish.name == "shape") sudoku::DrawShape(*drawn.scene, wish.room, wish.index);
  if (wish.name == "rule-key" && sudoku != nullptr && wish.index < std::ssize(sudoku->rules)) {
    const auto* rule = sudoku::variants::FindRule(sudoku->rules.at(wish.index).rule);
    if (rule != nullptr) sudoku::DrawRuleKey(*drawn.scene, wish.room, *rule);
  }
  if (wish.name == "disc") {
    DrawDisc(*drawn.scene, wish.room, static_cast<connect4::Colour>(wish.index));
  }
  return drawn;
}

}  // namespace

std::optional<sudoku::SpotSet> Pictures::TakeStale(const app::SudokuPage& page,
                                                   const PictureWish& wish) {
  const auto found = watches_.find(wish.index);
  if (found == watches_.end()) return std::nullopt;
  Watch& watch = found->second;
  const Setting setting{
      wish.room,
      wish.theme,
      page.generation,
      {page.paused, page.hint.has_value(), page.shapes, app_.IsOn("desktop.notes-in-place")},
      page.broken};
  const sudoku::SpotSet stale = std::exchange(watch.stale, {});
  const bool alike = std::exchange(watch.drawnIn, setting) == setting;
  return alike && wish.keeps ? std::optional(stale) : std::nullopt;
}

nlohmann::json Pictures::Draw(const PictureWish& wish) {
  using nlohmann::json;
  const auto* page = Shown<app::SudokuPage>(app_);
  const Drawn drawn = wish.name == "view" && page != nullptr
                          ? DrawView(app_, *page, wish, TakeStale(*page, wish))
                          : DrawWish(app_, wish);
  const scene::Palette& palette = PaletteOf(scene::ThemeNamed(wish.theme));
  const auto paint = [&](const scene::Scene& scene) { return PaintSvg(scene, palette, measure_); };
  json picture = {{"svg", drawn.scene ? json(paint(*drawn.scene)) : json()},
                  {"over", paint(drawn.over)}};
  json& rows = picture["rows"] = json::array();
  for (const auto& row : drawn.rows) {
    json& cells = rows.emplace_back(json::array());
    for (const std::optional<DrawnCell>& cell : row) {
      json& values = cells.emplace_back();
      if (!cell) continue;
      // Whole numbers are the quickest to write, and the pointer needs no more.
      const auto whole = [](double value) { return static_cast<int>(std::lround(value)); };
      const auto [x, y, width, height] = cell->box;
      values = {cell->name,
                cell->label,
                whole(x),
                whole(y),
                whole(width),
                whole(height),
                cell->selected,
                cell->cursor,
                CssColour(palette.Of(cell->ground)),
                paint(cell->content)};
    }
  }
  return picture;
}

nlohmann::json Pictures::Sheet(const scene::Page& page, const scene::Palette& palette) const {
  return {{"svg", PaintSvg(page.scene, palette, measure_)},
          {"width", page.width},
          {"height", page.height}};
}

int Pictures::NoteAt(const PictureWish& wish, scene::Point point) const {
  const auto* page = Shown<app::SudokuPage>(app_);
  return page != nullptr ? NoteInView(app_, *page, wish, point) : 0;
}

nlohmann::json Pictures::Stamps() {
  nlohmann::json stamps = nlohmann::json::object();
  const auto* page = Shown<app::SudokuPage>(app_);
  std::vector<app::SudokuView> views;
  if (page != nullptr) (views = page->views).push_back({0, page->board});
  std::erase_if(watches_, [&](const auto& watch) {
    return std::ranges::find(views, watch.first, &app::SudokuView::number) == views.end();
  });
  for (const app::SudokuView& view : views) {
    const auto [at, added] = watches_.try_emplace(view.number);
    Watch& watch = at->second;
    const bool moved = std::exchange(watch.region, view.region) != view.region;
    if (added || moved) {
      watch.subscription = app_.Observe(view.region, watch);
      watch.drawnIn.reset();
    }
    // These two lie across the cells.
    if (std::exchange(watch.links, page->links) != page->links || moved) ++watch.changes;
    if (std::exchange(watch.broken, page->broken) != page->broken) ++watch.changes;
    stamps[std::to_string(view.number)] = watch.changes;
  }
  return stamps;
}

nlohmann::json ThemeJson(std::string_view theme) {
  using scene::Role;
  constexpr std::pair<const char*, Role> roles[] = {
      {"window", Role::Window}, {"surface", Role::Surface},    {"control", Role::Control},
      {"border", Role::Border}, {"text", Role::Text},          {"muted", Role::Muted},
      {"accent", Role::Accent}, {"on-accent", Role::OnAccent}, {"good", Role::Good},
      {"bad", Role::Bad},       {"hint", Role::Hint},          {"red", Role::Red},
      {"yellow", Role::Yellow}, {"outline", Role::Outline}};
  const scene::Palette& palette = PaletteOf(scene::ThemeNamed(theme));
  nlohmann::json colours;
  for (const auto& [name, role] : roles) colours[name] = CssColour(palette.Of(role));
  for (int mark = 1; mark <= scene::markCount; ++mark) {
    colours["mark-" + std::to_string(mark)] = CssColour(palette.Of(scene::MarkRole(mark)));
  }
  return colours;
}

}  // namespace qd::web
