#include "desktop/scene/painter.h"

#include <gtest/gtest.h>

#include <QImage>
#include <QPainter>
#include <QPrinter>

#include "desktop/look/theme.h"
#include "desktop/scene/printer.h"
#include "sudoku/print/booklet.h"
#include "sudoku/scene/board_scene.h"
#include "support/files.h"
#include "support/pdf.h"
#include "support/puzzles.h"
#include "support/sampler.h"
#include "support/scenes.h"

namespace qd::desktop {
namespace {

TEST(Painter, PaintsEveryKindOfShape) {
  QImage image(400, 200, QImage::Format_RGB32);
  QPainter painter(&image);
  PaintPage(painter, test::SamplerPage(), image.rect());
  for (const auto& [x, y, colour] : test::samples) {
    EXPECT_EQ(image.pixel(2 * x, 2 * y) & 0xffffff, colour) << x << ' ' << y;
  }
}

TEST(Painter, ACellRepaintedAloneLooksAsInTheWholeBoard) {
  ApplyTheme(ThemeKind::Light);
  const auto geometry = sudoku::BoardGeometry::OnScreen({}, {0, 0, 400, 400});
  const auto painted = [&](sudoku::SpotSet cells, const QRect& dirty) {
    scene::Scene scene;
    DrawBoard(
        scene, geometry, {},
        [](sudoku::Spot cell) {
          return sudoku::CellLook{.value = cell.Row() + 1, .selected = true};
        },
        cells);
    QImage image(400, 400, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setClipRect(dirty);
    Paint(painter, scene, dirty);
    painter.end();
    return image;
  };
  const QImage whole = painted(sudoku::SpotSet::All(9), {0, 0, 400, 400});
  for (const sudoku::Spot cell : sudoku::SpotSet::All(9)) {
    const QRect dirty = ToQt(geometry.Box(cell)).toRect();
    EXPECT_TRUE(painted({cell}, dirty).copy(dirty) == whole.copy(dirty)) << cell.Name();
  }
}

TEST(Printer, GetsEachDigitInItsCellOnEachPage) {
  const test::TempFolder folder;
  const std::vector<sudoku::BookletPuzzle> puzzles = {{{sudoku::Grid::FromLine(test::easyPuzzle)}}};
  const std::vector<scene::Page> pages =
      BookletPages(puzzles, {.solutions = true, .worksheet = true});
  QPrinter printer(QPrinter::HighResolution);
  printer.setOutputFileName(QString::fromStdString(folder.Path("printed.pdf")));
  printer.setPageSize(QPageSize(QPageSize::A4));
  printer.setFullPage(true);
  PrintPages(pages, printer);
  const std::string pdf = test::ReadFile(folder.Path("printed.pdf"));
  for (int page = 0; const char* digits : {test::easyPuzzle, test::easySolution}) {
    EXPECT_EQ(test::DigitsIn(test::WordsOfPdf(pdf, page), test::BoardsOf(pages[page].scene).at(0)),
              digits);
    ++page;
  }

  printer.setOutputFileName(QString::fromStdString(folder.Path("missing/printed.pdf")));
  EXPECT_THROW(PrintPages(pages, printer), std::runtime_error);
}

}  // namespace
}  // namespace qd::desktop
