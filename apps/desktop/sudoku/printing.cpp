#include "desktop/sudoku/printing.h"

#include <QLocale>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <stdexcept>

#include "common/random.h"
#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/shell/files.h"
#include "desktop/shell/shell.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/sheet.h"
#include "desktop/widgets/toast.h"
#include "sudoku/generator/graded.h"

namespace qd::desktop {
namespace {

using sudoku::Booklet;

/// What is to be printed.
struct Order {
  enum class Content { Blank, AsPlayed, New };

  sudoku::BookletPuzzle puzzle;
  Content content = Content::Blank;
  sudoku::Level level = sudoku::Level::Easy;
  int pages = 2;
  sudoku::BookletOptions options;

  Booklet Of(std::vector<sudoku::BookletPuzzle> puzzles) const {
    sudoku::BookletOptions used = options;
    used.asPlayed = content == Content::AsPlayed;
    return {std::move(puzzles), used};
  }

  /// The first page's layout, with the puzzle in play standing in for new ones.
  Booklet Preview() const {
    if (content != Content::New) return Of({puzzle});
    return Of(
        std::vector<sudoku::BookletPuzzle>(options.perPage, {{puzzle.position.givens}, level}));
  }

  Booklet Make(CancelToken cancel) const {
    if (content != Content::New) return Of({puzzle});
    std::vector<sudoku::BookletPuzzle> puzzles;
    for (Random seeds(Random::FreshSeed()); std::ssize(puzzles) < pages * options.perPage;) {
      cancel.ThrowIfRequested();
      puzzles.push_back({{sudoku::Generate({.level = level}, seeds.Next(), cancel)}, level});
    }
    return Of(std::move(puzzles));
  }
};

void DrawPage(QPainter& painter, const QRectF& box, const Booklet& booklet, int page,
              QSize pixels) {
  const sudoku::PageImage image = booklet.Render(page, pixels.width(), pixels.height());
  painter.drawImage(box, QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width,
                                image.height, QImage::Format_RGB32));
}

void SendToPrinter(Shell& shell, const Order& order) {
  const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
  printer->setPageSize(
      QPageSize(order.options.paper == sudoku::Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
  printer->setFullPage(true);
  auto* dialog = new QPrintDialog(printer.get(), shell.Window());
  dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(dialog, &QDialog::accepted, [&shell, order, printer] {
    shell.Run(QObject::tr("Printing"), QObject::tr("Nothing was printed"),
              [&shell, order, printer](CancelToken cancel) {
                // A painter sends its pages when it ends, so the job is dropped before then.
                PrintPages(order.Make(cancel), *printer, [&] {
                  if (cancel.Requested()) printer->abort();
                  cancel.ThrowIfRequested();
                });
                return [&shell] {
                  ShowToast(shell.Window(), QObject::tr("The pages are on their way."));
                };
              });
  });
  dialog->open();
}

QWidget* BookletControls(const std::shared_ptr<Order>& order, QWidget* preview) {
  auto* level =
      new Choice(SudokuLevelTitles(), static_cast<int>(order->level), [order, preview](int index) {
        order->level = sudoku::allLevels.at(index);
        preview->update();
      });
  auto* pages = new Stepper(QObject::tr("Pages of puzzles"), 1, 50, order->pages,
                            [order](int value) { order->pages = value; });
  auto* controls = new QWidget;
  controls->setLayout(
      Column(10, Field(QObject::tr("Level"), level), Row(0, Grow{pages}, Stretch{})));
  controls->setEnabled(false);
  return controls;
}

}  // namespace

void PrintPages(const Booklet& booklet, QPagedPaintDevice& printer,
                const std::function<void()>& beforePage) {
  constexpr double dotsPerInch = 300;
  QPainter painter;
  if (!painter.begin(&printer))
    throw std::runtime_error(QObject::tr("The printer did not take the job.").toStdString());
  const QRect paper = painter.viewport();
  for (int page = 0; page < booklet.PageCount(); ++page) {
    if (beforePage) beforePage();
    if (page > 0) printer.newPage();
    DrawPage(painter, paper, booklet, page, paper.size() * (dotsPerInch / printer.logicalDpiX()));
  }
}

void ShowPrint(Shell& shell, const sudoku::BookletPuzzle& puzzle) {
  const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
  const auto order = std::make_shared<Order>(Order{
      .puzzle = puzzle,
      .level = puzzle.level.value_or(sudoku::Level::Easy),
      .options = {.paper = letter ? sudoku::Paper::Letter : sudoku::Paper::A4, .perPage = 1}});
  auto* preview = new Picture([order](QPainter& painter, const QRectF& box) {
    DrawPage(painter, box, order->Preview(), 0,
             (box.size() * painter.device()->devicePixelRatio()).toSize());
    StrokeRounded(painter, box, 1, CurrentTheme().muted, 1);
  });
  preview->setFixedSize(198, 280);
  const auto choice = [preview](const QStringList& names, int current,
                                std::function<void(int)> set) {
    return new Choice(names, current, [preview, set = std::move(set)](int index) {
      set(index);
      preview->update();
    });
  };
  QWidget* booklet = BookletControls(order, preview);
  Choice* content =
      choice({QObject::tr("This puzzle"), QObject::tr("As played"), QObject::tr("New puzzles")}, 0,
             [order, booklet](int index) {
               order->content = static_cast<Order::Content>(index);
               booklet->setEnabled(order->content == Order::Content::New);
             });
  Choice* perPage = choice({"1", "2", "4", "6"}, 0, [order](int index) {
    order->options.perPage = sudoku::puzzlesPerPage.at(index);
  });
  Choice* paper =
      choice({QObject::tr("A4"), QObject::tr("Letter")}, letter ? 1 : 0,
             [order](int index) { order->options.paper = static_cast<sudoku::Paper>(index); });
  auto* solutions = new Button(Button::Kind::Switch, Icon::None, QObject::tr("Add the solutions"));
  QObject::connect(solutions, &Button::toggled,
                   [order](bool on) { order->options.solutions = on; });

  auto* sheet = new Sheet(shell.Window(), QObject::tr("Print"), 730);
  QBoxLayout* layout = Row(12, Grow{Field(QObject::tr("Puzzles to a page"), perPage)},
                           Grow{Field(QObject::tr("Paper"), paper)});
  sheet->Body()->addLayout(
      Row(18, Grow{Column(10, Field(QObject::tr("What"), content), booklet, layout, solutions)},
          preview));
  sheet->AddButton(Button::Kind::Plain, QObject::tr("To a printer…"),
                   [&shell, order] { SendToPrinter(shell, *order); });
  sheet->AddButton(Button::Kind::Primary, QObject::tr("Save as PDF…"), [&shell, order] {
    ChooseFileToMake(shell, "sudoku.pdf", [order = *order](CancelToken cancel) {
      return order.Make(cancel).Pdf([cancel](int /*pages*/) { cancel.ThrowIfRequested(); });
    });
  });
}

}  // namespace qd::desktop
