#include "sudoku/scene/board_scene.h"

#include <gmock/gmock.h>

#include "common/random.h"
#include "sudoku/board/digit_grid.h"
#include "sudoku/board/rulebook.h"
#include "sudoku/rules/rule.h"
#include "sudoku/scene/notes.h"
#include "sudoku/scene/overlays.h"
#include "support/puzzles.h"
#include "support/scenes.h"

namespace qd::sudoku {
namespace {

using scene::Point;
using scene::Rect;
using scene::Scene;
using test::ItemsOf;
using test::TextsIn;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr Rect room{0, 0, 600, 500};

TEST(BoardGeometry, EveryPixelOfEveryViewBelongsToTheCellDrawnThere) {
  for (const char* name : {"r1c1-r9c9", "row 2", "stack 3", "r2c3-r7c4", "r5c5-r5c5"}) {
    for (const double size : {240, 604, 2100}) {
      const Region region = Region::Parse(name);
      const Rect space{0, 0, size, size * 3 / 4};
      const auto geometry = BoardGeometry::OnScreen(region, space);
      const Rect frame = geometry.Frame();
      EXPECT_GE(std::min(frame.x, frame.y), geometry.Margin()) << name;
      EXPECT_TRUE(space.Has(frame.BottomRight() - Point{1, 1})) << name;
      EXPECT_EQ(geometry.CellAt(frame.TopLeft()), region.TopLeft());
      EXPECT_EQ(geometry.CellAt(frame.TopLeft() - Point{1, 1}), std::nullopt);
      for (const Spot cell : region.Cells()) {
        const Rect box = geometry.Box(cell);
        EXPECT_EQ(box.TopLeft(), (Point{std::round(box.x), std::round(box.y)}));
        EXPECT_EQ(geometry.CellAt(box.TopLeft()), cell);
        EXPECT_EQ(geometry.CellAt(box.BottomRight() - Point{1, 1}), cell);
      }
    }
  }
}

TEST(BoardGeometry, OnPaperItFillsItsSquare) {
  const Rect frame = BoardGeometry::OnPaper({10, 20, 151.5, 151.5}).Frame();
  EXPECT_EQ(frame.TopLeft(), (Point{10, 20}));
  EXPECT_NEAR(frame.width, 151.5, 1e-9);
}

TEST(BoardScene, PutsEachDigitInItsCellAndLeavesOutWhatIsNotAsked) {
  const DigitGrid solution = Grid::FromLine(test::easySolution);
  const LookAt lookAt = [&](Spot cell) { return CellLook{.value = solution[cell]}; };
  for (const char* name : {"r1c1-r9c9", "box 5", "r2c3-r7c4"}) {
    const auto geometry = BoardGeometry::OnScreen(Region::Parse(name), room);
    const SpotSet asked = SpotSet::All() - SpotSet{Spot(3, 3)};
    Scene scene;
    DrawBoard(scene, geometry, {}, lookAt, asked);
    for (const Spot cell : geometry.GetRegion().Cells() & asked) {
      EXPECT_THAT(TextsIn(scene, geometry.Box(cell)), ElementsAre(std::to_string(solution[cell])));
    }
    EXPECT_THAT(TextsIn(scene, geometry.Box(Spot(3, 3))), IsEmpty());
  }
}

TEST(BoardScene, AViewKeepsTheNumbersAndBoxLinesOfTheWholeBoard) {
  const auto geometry = BoardGeometry::OnScreen(Region::Parse("r2c3-r3c5"), room);
  Scene scene;
  DrawBoard(scene, geometry, {}, [](Spot) { return CellLook{}; });
  EXPECT_THAT(TextsIn(scene, room), ElementsAre("2", "3", "3", "4", "5"));
  std::vector<double> boxLines;
  for (const scene::Box& box : ItemsOf<scene::Box>(scene)) {
    if (box.brush.ink == scene::Role::BoxLine) boxLines.push_back(box.rect.x);
  }
  EXPECT_THAT(boxLines, ElementsAre(geometry.Box(Spot(1, 2)).Right()));
}

TEST(BoardScene, LeavesRoomForCluesAndHidesTheRulesInAPause) {
  variants::Rules rules = variants::Rules::OfSize(6);
  rules.constraints = {{.rule = variants::FindRule("sandwichsum"),
                        .cells = {5, 4, 3, 2, 1, 0},
                        .value = 14,
                        .clue = {0, 6}},
                       {.rule = variants::FindRule("killercage"), .cells = {7, 8}, .value = 11}};
  const Rect square{0, 0, 400, 400};
  const auto geometry =
      BoardGeometry::OnScreen(Region(Tiling::Of(rules)), square, true, RuleScene(rules));
  for (const bool hidden : {false, true}) {
    Scene scene;
    DrawBoard(scene, geometry, {}, [hidden](Spot) { return CellLook{.hidden = hidden}; });
    EXPECT_EQ(std::ranges::count(TextsIn(scene, square), "14"), hidden ? 0 : 1);
    EXPECT_EQ(TextsIn(scene, geometry.Box({1, 1})).size(), hidden ? 0 : 1);
  }
  const Rect sum = SumBox(geometry.Box({1, 1}));
  for (int digit = 1; digit <= 6; ++digit)
    EXPECT_FALSE(sum.Has(FixedPlace(geometry.NoteBox({1, 1}), digit, 6)));
}

TEST(BoardScene, ShowsShapesInPlaceOfDigitsOnASmallBoardOnly) {
  for (const int size : {6, 9}) {
    Scene scene;
    const Region whole(Tiling::Of(variants::Rules::OfSize(size)));
    DrawBoard(scene, BoardGeometry::OnScreen(whole, room), {.shapes = true},
              [](Spot cell) { return CellLook{.value = cell.Column() + 1}; });
    EXPECT_EQ(ItemsOf<scene::Figure>(scene).size(), size == 6 ? 36 : 0);
  }
}

TEST(Notes, AllSixteenFitInACell) {
  constexpr Rect box{0, 0, 48, 48};
  const CellLook look{.centre = DigitMask::UpTo(16), .corner = DigitMask::UpTo(12)};
  ASSERT_EQ(PlaceNotes(box, look, false, 16).size(), 16);
  for (const NotePlace& place : PlaceNotes(box, look, false, 16)) {
    EXPECT_TRUE(box.Inset(5).Has(place.centre));
    EXPECT_EQ(NoteAt(box, look, false, place.centre, 16), place.digit);
  }
}

TEST(CellScene, APeerIsShadedUnlessItHasAColourOrAHintShadesIt) {
  const auto ground = [](const CellLook& look) { return GroundOf(look, {}, false); };
  EXPECT_EQ(ground({}), scene::Role::Surface);
  EXPECT_NE(ground({.peer = true}), ground({}));
  EXPECT_NE(ground({.peer = true}), ground({.selected = true}));
  EXPECT_NE(ground({.given = true, .peer = true}), ground({.given = true}));
  EXPECT_EQ(ground({.peer = true, .shade = HintShade::Area}), ground({.shade = HintShade::Area}));
  EXPECT_EQ(ground({.colour = 2, .peer = true}), ground({.colour = 2}));
  const scene::Ink busiest = ground(
      {.given = true, .clash = true, .colour = 9, .selected = true, .shade = HintShade::Pattern});
  EXPECT_EQ(busiest.end() - busiest.begin(), 4);
}

TEST(CellScene, AHintFramesAColouredCellAndLeavesItsColour) {
  const auto items = [](const CellLook& look) {
    Scene scene;
    DrawCell(scene, {0, 0, 64, 64}, look, {});
    return ItemsOf<scene::Box>(scene).size();
  };
  for (int colour = 1; colour <= scene::markCount; ++colour) {
    for (const HintShade shade : {HintShade::Area, HintShade::Pattern, HintShade::Mistake}) {
      EXPECT_EQ(GroundOf({.colour = colour, .shade = shade, .lit = true}, {}, false),
                GroundOf({.colour = colour}, {}, false));
      EXPECT_GT(items({.colour = colour, .shade = shade}), items({.colour = colour}));
    }
  }
}

TEST(Notes, StayInTheirCellAndApartAndAreFoundWhereDrawn) {
  constexpr Rect box{0, 0, 64, 64};
  for (unsigned bits = 0; bits < 512; ++bits) {
    const DigitMask digits = DigitMask::FromBits(bits);
    const bool inPlace = bits % 2 == 0;
    for (const CellLook& look :
         {CellLook{.centre = digits},
          CellLook{.centre = digits, .corner = DigitMask::UpTo(9) - digits}}) {
      const std::vector<NotePlace> places = PlaceNotes(box, look, inPlace);
      ASSERT_EQ(places.size(), look.centre.Size() + look.corner.Size());
      for (const NotePlace& place : places) {
        EXPECT_TRUE(box.Inset(5).Has(place.centre));
        EXPECT_EQ(NoteAt(box, look, inPlace, place.centre), place.digit);
        for (const NotePlace& other : places) {
          EXPECT_TRUE(&place == &other ||
                      (place.centre - other.centre).Length() > place.size * 0.6);
        }
      }
    }
  }
  EXPECT_EQ(NoteAt(box, {.centre = {1}}, true, box.Centre()), 0);
}

TEST(Overlays, AnArrowRunsBetweenItsCandidatesInViewsThatShowOne) {
  const std::array links = {SpotLink{{Spot(0, 0), 1}, {Spot(0, 8), 1}, true},
                            SpotLink{{Spot(0, 8), 1}, {Spot(0, 8), 9}, false}};
  const auto arrows = [&](const char* region) {
    Scene scene;
    DrawLinks(scene, BoardGeometry::OnScreen(Region::Parse(region), room), links);
    return ItemsOf<scene::Figure>(scene);
  };
  const auto whole = BoardGeometry::OnScreen({}, room);
  const std::vector<scene::Figure> figures = arrows("r1c1-r9c9");
  ASSERT_EQ(figures.size(), 4);
  EXPECT_EQ(whole.CellAt(figures[0].path.Steps().front().to), Spot(0, 0));
  const Point tip = figures[1].path.Steps().front().to;
  EXPECT_NEAR((tip - FixedPlace(whole.Box(Spot(0, 8)), 1)).Length(), whole.Side() * 0.15, 0.1);
  EXPECT_EQ(figures[0].pen.gap, 0);
  EXPECT_GT(figures[2].pen.gap, 0);
  EXPECT_EQ(arrows("box 1").size(), 2);
  EXPECT_EQ(arrows("digit 9").size(), 2);
  EXPECT_THAT(arrows("row 2"), IsEmpty());
}

/// Whether a point lies on the digit of any candidate that a board of that size could show.
bool IsOnACandidate(const BoardGeometry& geometry, Point point, int size) {
  const std::optional<Spot> cell = geometry.CellAt(point);
  if (!cell) return false;
  const CellLook full{.centre = DigitMask::UpTo(size), .shade = HintShade::Pattern};
  return std::ranges::any_of(
      PlaceNotes(geometry.NoteBox(*cell), full, true, size), [&](const NotePlace& note) {
        return Rect::Around(note.centre, note.size * 0.62, note.size * 0.73).Has(point);
      });
}

TEST(Overlays, NoArrowheadCoversACandidateOrLeavesTheBoard) {
  Random random(3);
  for (const int size : {4, 6, 9, 16}) {
    const auto geometry =
        BoardGeometry::OnScreen(Rulebook(variants::Rules::OfSize(size)).Whole(), room);
    const auto any = [&] { return Spot(random.Below(size), random.Below(size)); };
    for (int round = 0; round < 200; ++round) {
      const SpotDigit from{any(), 1 + random.Below(size)};
      const SpotDigit to{round % 3 == 0 ? from.cell : any(), 1 + random.Below(size)};
      if (from == to) continue;
      Scene scene;
      DrawLinks(scene, geometry, std::array{SpotLink{from, to}});
      const scene::Path head = ItemsOf<scene::Figure>(scene).at(1).path;
      for (int place = 0; place < 30; ++place) {
        const Point corner = head.Steps().at(place / 10).to;
        const Point next = head.Steps().at((place / 10 + 1) % 3).to;
        const Point point = corner + (next - corner) * (place % 10 / 10.0);
        ASSERT_TRUE(geometry.Frame().Has(point)) << size << ' ' << round;
        ASSERT_FALSE(IsOnACandidate(geometry, point, size)) << size << ' ' << round;
      }
    }
  }
}

TEST(Overlays, BadgesKeepOffEachOtherAndTheLabels) {
  std::vector<ViewMark> views;
  for (const char* name :
       {"row 1", "box 1", "band 1", "stack 1", "digit 6", "column 2", "r1c1-r1c1"})
    views.push_back({Region::Parse(name), static_cast<int>(views.size()) + 1});
  const auto geometry = BoardGeometry::OnScreen({}, {0, 0, 318, 318});
  Scene scene;
  DrawBoard(scene, geometry, {}, [](Spot /*cell*/) { return CellLook(); });
  DrawViewBadges(scene, geometry, views);
  const std::vector<scene::Text> texts = ItemsOf<scene::Text>(scene);
  ASSERT_EQ(texts.size(), 18 + views.size());
  EXPECT_EQ(texts[18].at, geometry.Box(Spot(0, 0)).TopLeft());
  for (std::size_t badge = 18; badge < texts.size(); ++badge) {
    for (std::size_t other = 0; other < badge; ++other)
      EXPECT_GE((texts[badge].at - texts[other].at).Length(), 16) << badge << ' ' << other;
  }
}

TEST(Overlays, TheWaveComesAndGoes) {
  const auto lit = [](double progress) {
    Scene scene;
    DrawWave(scene, BoardGeometry::OnScreen({}, room), progress);
    return scene.Items().size();
  };
  EXPECT_EQ(lit(0), 0);
  EXPECT_GT(lit(0.5), 9);
  EXPECT_EQ(lit(1), 0);
}

}  // namespace
}  // namespace qd::sudoku
