#include <algorithm>
#include <array>

#include "common/translate.h"
#include "connect4/board/notation.h"
#include "terminal/connect4/rack.h"
#include "terminal/key_map.h"
#include "terminal/page_screen.h"
#include "terminal/sudoku/cell_painter.h"
#include "terminal/sudoku/grid_painter.h"
#include "terminal/ui/characters.h"

namespace qd::terminal {
namespace {

constexpr int homeWidth = 62;
constexpr int bannerRows = 5;
constexpr int ornamentWidth = 29;

void DrawBanner(Canvas& canvas, Rect area, const std::string& motto) {
  constexpr std::array<std::string_view, 3> name = {"▄▀▀▄ █  █ ▄▀▀▄ █▀▀▄ █▀▀▄ █ █    █    █▀▀▀",
                                                    "█  █ █  █ █▄▄█ █  █ █▄▄▀ █ █    █    █▀▀ ",
                                                    "▀▄▀▄ ▀▄▄▀ █  █ █▄▄▀ █ ▀▄ █ █▄▄▄ █▄▄▄ █▄▄▄"};
  for (int row = 0; row < 3 && canvas.Able().unicode; ++row) {
    canvas.Write(area.Row(row), name[row], {Tone::Accent}, Align::Centre);
  }
  if (!canvas.Able().unicode) {
    canvas.Write(area.Row(1), "Q U A D R I L L E", styles::accent, Align::Centre);
  }
  canvas.Write(area.Row(3), motto, styles::muted, Align::Centre);
}

/// A box of a Sudoku on one side of the menu, and a small game of Connect Four on the other.
void DrawOrnaments(Canvas& canvas, Rect menu) {
  const BoardLayout box({sudoku::RegionKind::Box, 1}, Scale::Large);
  const Point origin{menu.x - ornamentWidth, menu.y + 1};
  const std::array<sudoku::CellLook, 9> looks = {{{.value = 4, .given = true},
                                                  {.centre = {1, 5, 9}},
                                                  {.value = 2},
                                                  {},
                                                  {.value = 7, .selected = true},
                                                  {.value = 6, .given = true},
                                                  {.value = 8, .given = true},
                                                  {.value = 3},
                                                  {.centre = {5, 9}}}};
  PaintGrid(canvas, origin, box, {});
  for (int place = 0; place < 9; ++place) {
    PaintCell(canvas, origin, box, {place / 3, place % 3}, looks[place]);
  }
  // Its rows' numbers would mean nothing here.
  canvas.Fill({origin.x, origin.y, 1, box.Extent().height});

  const connect4::Shape shape{4, 4};
  PaintRack(canvas, {menu.Right() + 2, origin.y}, {shape, {6, 3}, canvas.Able().unicode},
            {connect4::ParseMoves("12233434", shape)});
}

/// The two games, and everything else that there is to do, as one list.
class HomeScreen : public PageScreen {
 public:
  HomeScreen(Context& context, const app::HomePage& page) : PageScreen(context) {
    HomeScreen::Update();
    constexpr int sudokuRows = 4;
    picker_.Select(page.connectFour.latest ? sudokuRows : 0);
  }

  void Draw(Surface& surface) override {
    const Rect body = surface.Body().Inset(1, 0);
    const int rows = picker_.Wanted().height;
    const int above = body.height >= rows + bannerRows ? bannerRows : 0;
    const int width = std::min(std::max(homeWidth, picker_.Wanted().width), body.width);
    const Rect area = body.Centred({width, rows + above});
    const int player = DrawPlayer(surface);
    above > 0 ? DrawBanner(surface, area, app_.GetPage().subtitle) : DrawTitle(surface, player + 2);
    if (above > 0 && area.x >= ornamentWidth) DrawOrnaments(surface, area.Below(above));
    picker_.Draw(surface, area.Below(above));
    DrawMessage(surface);
  }

  Bindings Keys() override {
    Bindings bindings = picker_.Keys(Tr("Choose"));
    Binding quit = BindInBar("quit");
    quit.keys = U"q";
    quit.pinned = true;
    const app::Offer& player = Shown<app::HomePage>().player;
    Append(bindings, {BindInBar(player, Undotted(player.title)), BindInBar("settings"), quit});
    // The key that quits from every other page.
    bindings.push_back({.keys = KeysOf("quit"), .run = quit.run});
    return bindings;
  }

  app::Menu GetMenu() const override {
    app::Menu menu = app_.GetMenu();
    for (std::vector<app::Offer>& group : menu) {
      // The key bar has these.
      std::erase_if(group, [](const app::Offer& offer) {
        return offer.action.id == "settings" || offer.action.id == "quit";
      });
    }
    std::erase(menu, std::vector<app::Offer>());
    return menu;
  }

  std::optional<Duration> Update() override {
    const auto& page = Shown<app::HomePage>();
    std::vector<Item> items;
    const auto add = [&](const app::Offer& offer, Key key, const std::string& detail) {
      items.push_back({key, offer.label, detail, [this, action = offer.action] { Do(action); }});
    };
    for (const app::GameCard* card : {&page.sudoku, &page.connectFour}) {
      items.push_back({.label = card->title});
      const Key resume = card->latest ? 'c' : 'C';
      add(card->play, card->resumes ? resume : ListedKeyOf(card->play.action.id), card->line);
      if (card->resumes && card->latest) items.back().label = Tr("Continue last game");
      add(card->newGame, ListedKeyOf(card->newGame.action.id), card->newGame.help);
      items.emplace_back();
    }
    for (const app::Offer& tile : page.tiles) add(tile, ListedKeyOf(tile.action.id), tile.help);
    picker_.SetItems(std::move(items));
    return std::nullopt;
  }

 private:
  /// Returns the columns that it takes at the end of the top row.
  int DrawPlayer(Surface& surface) {
    const app::Offer& player = Shown<app::HomePage>().player;
    const Rect row = surface.Bounds().Row(0).Inset(1, 0).After(surface.Bounds().width / 2);
    const int used = surface.Write(row, Tr("Player: {name}", Arg("name", player.label)),
                                   styles::strong, Align::Right);
    surface.OnClick(row.After(row.width - used), [this, action = player.action] { Do(action); });
    return used;
  }

  Picker picker_;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::HomePage& page) {
  return std::make_unique<HomeScreen>(context, page);
}

}  // namespace qd::terminal
