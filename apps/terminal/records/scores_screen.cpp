#include <algorithm>
#include <array>
#include <span>

#include "common/translate.h"
#include "terminal/page_screen.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

/// Writes a row of a table: the first text at the left, and the others right-aligned in columns
/// of those widths that end at the right edge.
void WriteRow(Canvas& canvas, Rect row, const std::vector<std::string>& texts,
              const std::vector<int>& widths, Style style = {}) {
  for (std::size_t column = widths.size(); column > 0; --column) {
    canvas.Write(row.After(row.width - widths[column - 1]), texts[column], style, Align::Right);
    row.width -= widths[column - 1];
  }
  canvas.Write(row, texts.front(), style);
}

/// The latest times as bars, oldest first.
void DrawPlot(Canvas& canvas, Rect area, const std::vector<Duration>& times) {
  if (area.height < 2 || times.size() < 2) return;
  const auto first =
      times.end() - std::min<std::ptrdiff_t>(std::ssize(times), (area.width - 9) / 2);
  const Duration slowest = std::max(*std::max_element(first, times.end()), Duration(1));
  const int rows = std::min(area.height, 8);
  canvas.Write({area.x, area.y, 7, 1}, FormatDuration(slowest), styles::muted, Align::Right);
  for (int x = area.x + 9; const Duration time : std::span(first, times.end())) {
    DrawBar(canvas, {x, area.y + rows}, -1,
            std::max(1, static_cast<int>(time * 2 * rows / slowest)), {Tone::Entry});
    x += 2;
  }
}

void DrawBestTimes(Canvas& canvas, Rect area, const std::vector<app::BestTime>& best) {
  constexpr std::array medals = {Tone::Gold, Tone::Default, Tone::Accent};
  std::vector<int> widths(3);
  for (const app::BestTime& time : best) {
    widths = {std::max(widths[0], Width(time.time) + 1),
              std::max(widths[1], Width(time.detail) + 2),
              area.width < 70 ? 0 : std::max(widths[2], Width(time.date) + 2)};
  }
  for (const app::BestTime& time : best) {
    if (time.medal > 0) canvas.Put(area.Origin(), U'★', Style{medals.at(time.medal - 1)}.Bold());
    canvas.Write({area.x + 1, area.y, 2, 1}, std::to_string(time.place), styles::muted,
                 Align::Right);
    WriteRow(canvas, area.After(5), {time.player, time.time, time.detail, time.date}, widths,
             time.latest ? styles::accent : Style());
    area = area.Below(1);
  }
}

void DrawSudokuScores(Canvas& canvas, Rect area, const app::SudokuScores& scores, int gap) {
  DrawHeading(canvas, area.Row(0), scores.bestHeading);
  DrawBestTimes(canvas, area.Below(1), scores.best);
  int rows = 1 + static_cast<int>(scores.best.size());
  for (const std::string& line : Wrap(scores.best.empty() ? scores.emptyText : "", area.width)) {
    canvas.Write(area.Row(rows++), line, styles::muted);
  }
  area = area.Below(rows + gap);
  if (area.height > 1) {
    DrawHeading(canvas, area.Row(0), scores.timesHeading);
    area = area.Below(1);
  }
  for (const std::string& line : Wrap(scores.summary, area.width)) {
    canvas.Write(area, line);
    area = area.Below(1);
  }
  DrawPlot(canvas, area, scores.times);
}

void DrawRecords(Canvas& canvas, Rect area, const app::ConnectFourScores& scores) {
  std::vector<int> widths;
  for (const std::string& heading : std::span(scores.columns).subspan(1)) {
    widths.push_back(std::max(Width(heading) + 3, 9));
  }
  WriteRow(canvas, area, scores.columns, widths, styles::muted);
  for (int row = 1; const app::OpponentRecord& record : scores.records) {
    WriteRow(canvas, area.Row(row++),
             {record.level, std::to_string(record.wins), std::to_string(record.helpedWins),
              std::to_string(record.draws), std::to_string(record.losses)},
             widths);
  }
}

/// Best times and statistics: a tab for each level of Sudoku, and one for Connect Four.
class ScoresScreen : public PageScreen {
 public:
  using PageScreen::PageScreen;

  void Draw(Surface& surface) override {
    const auto& page = Shown<app::ScoresPage>();
    DrawTitle(surface);
    Rect area = surface.Body().Inset(1, 0).Centred({76, surface.Body().height});
    const int gap = area.height > 19 ? 1 : 0;
    area = area.Below(gap);
    DrawTabs(surface, area, tabs_);
    area = area.Below(1 + gap);
    int captions = 0;
    for (const app::Figure& figure : page.figures)
      captions = std::max(captions, Width(figure.caption));
    for (const app::Figure& figure : page.figures) {
      surface.Write({area.x, area.y, 5, 1}, std::to_string(figure.value), styles::strong,
                    Align::Right);
      surface.Write(area.After(7), figure.caption);
      surface.Write(area.After(10 + captions), figure.remark, styles::muted);
      area = area.Below(1);
    }
    if (page.sudoku) DrawSudokuScores(surface, area.Below(gap), *page.sudoku, gap);
    if (page.connectFour) DrawRecords(surface, area.Below(1), *page.connectFour);
    DrawMessage(surface);
  }

  Bindings Keys() override {
    Bindings bindings = {{std::u32string(sidewaysKeys) + key::tab, "←→", Tr("Level"),
                          Tr("Another level, or Connect Four (also h, l and Tab)"),
                          [this](Key key) { StepTab(tabs_, Direction(key).x < 0 ? -1 : 1); }}};
    if (Shown<app::ScoresPage>().kind) bindings.push_back(BindInBar("scores.kind", Tr("Kind")));
    return bindings;
  }

  std::optional<Duration> Update() override {
    const auto& page = Shown<app::ScoresPage>();
    // The levels' tabs stay while the other game is on show.
    if (page.sudoku) levels_ = page.sudoku->levels;
    tabs_ = levels_.empty() ? std::vector{page.games.front()} : levels_;
    for (app::Offer& tab : tabs_) tab.checked = page.sudoku && tab.checked == true;
    tabs_.push_back(page.games.back());
    return std::nullopt;
  }

 private:
  std::vector<app::Offer> levels_;
  std::vector<app::Offer> tabs_;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::ScoresPage& /*page*/) {
  return std::make_unique<ScoresScreen>(context);
}

}  // namespace qd::terminal
