#include "cli/play/page_text.h"

#include <algorithm>

#include "app/offer_words.h"
#include "cli/play/dialogue.h"
#include "cli/play/text_view.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::cli {
namespace {

constexpr int rowsAtATime = 20;

/// Some texts on one line, without the empty ones.
std::string Fields(const std::vector<std::string>& texts) {
  std::string line;
  for (const std::string& text : texts) {
    if (!text.empty()) line += (line.empty() ? "" : " | ") + Printable(text);
  }
  return line + '\n';
}

std::string Numbered(std::size_t index, const std::vector<std::string>& texts) {
  return fmt::format("{:>3}. {}", index + 1, Fields(texts));
}

/// The body of each kind of page.
struct BodyWriter {
  const app::App& app;

  std::string operator()(const app::SudokuPage& /*page*/) const { return ""; }
  std::string operator()(const app::ConnectFourPage& /*page*/) const { return ""; }
  std::string operator()(const app::StudyPage& /*page*/) const { return ""; }

  std::string operator()(const app::HomePage& page) const {
    std::string text = Tr("Which game? Type 1 for Sudoku, or 2 for Connect Four.") + '\n';
    for (const app::GameCard& card : {page.sudoku, page.connectFour}) {
      if (card.resumes && card.latest) text += HelpLine("continue", Printable(card.line));
    }
    for (const app::Offer& tile : page.tiles) text += HelpLine(tile.usage, app::Explanation(tile));
    return text + HelpLine(page.player.usage,
                           Tr("{player} is playing.", Arg("player", Printable(page.player.label))));
  }

  std::string operator()(const app::EntryPage& page) const {
    return DrawDiagram(page.board) +
           Fields({page.count, page.verdict,
                   Tr("Next cell: {cell}", Arg("cell", page.cursor.Name()))});
  }

  std::string operator()(const app::CoursePage& page) const {
    std::string text;
    for (std::size_t index = 0; const app::CourseRow& row : page.rows) {
      if (index == 0 || page.rows[index - 1].section != row.section) text += row.section + '\n';
      text += Numbered(index++, {row.open.title, row.open.help,
                                 row.open.checked == true ? Tr("Solved") : row.progress});
    }
    text +=
        HelpLine("lesson", Tr("Next: {lesson}", Arg("lesson", page.rows.at(page.next).open.title)));
    for (const app::Offer& extra : page.extras) text += HelpLine(extra.usage, extra.title);
    return text;
  }

  std::string operator()(const app::ReferencePage& page) const {
    return Numbered(page.selected, {page.lessons.at(page.selected).title, page.family}) +
           page.lesson + '\n' + (page.example ? DrawDiagram(*page.example) : "") + page.exampleText;
  }

  std::string operator()(const app::ReplayPage& page) const {
    std::string text = DrawDiagram(page.board) + Fields({page.place, page.heading, page.text});
    for (std::size_t index = 0; page.step == 0 && index < page.line.marks.size(); ++index) {
      text += Numbered(index, {page.line.marks[index].time, page.line.marks[index].title});
    }
    if (page.why) text += HelpLine(page.why->usage, page.why->title);
    if (page.onward.enabled && (page.step == 0 || !page.heading.empty())) {
      text += HelpLine(page.onward.usage, page.onward.title);
    }
    return text;
  }

  std::string operator()(const app::RulesPage& page) const {
    std::string text;
    for (const app::RuleSection& section : page.sections) {
      text += fmt::format("\n{}\n{}\n", section.heading, section.text);
      if (section.sudoku) text += DrawDiagram(*section.sudoku);
      if (section.connectFour) text += section.connectFour->DisplayCells({'R', 'Y'});
    }
    return text;
  }

  std::string operator()(const app::ListPage& page) const {
    if (page.count == 0) return page.emptyText;
    const int first = page.count <= rowsAtATime ? 0 : page.selected;
    const int end = std::min(first + rowsAtATime, page.count);
    std::string text;
    for (int index = first; index < end; ++index) {
      const app::ListRow row = app.Row(index);
      text += Numbered(index, {row.title, row.detail, row.aside, row.ticked ? Tr("Solved") : ""});
    }
    if (end < page.count)
      text += Tr("For more, type: from {number}", Arg("number", end + 1)) + '\n';
    return page.footnote.empty() ? text : text + SafeLines(page.footnote);
  }

  std::string operator()(const app::CalendarPage& page) const {
    std::string text = page.month + '\n';
    for (const app::CalendarDay& day : page.days) {
      if (std::ranges::find(day.solved, true) != day.solved.end()) text += "  " + day.text + '\n';
    }
    text += page.streak + '\n' + page.dayTitle + '\n';
    for (const app::Offer& puzzle : page.puzzles) text += HelpLine(puzzle.usage, puzzle.help);
    return text;
  }

  std::string operator()(const app::ScoresPage& page) const {
    std::string text;
    for (const app::Figure& figure : page.figures) {
      text += Fields({figure.caption, std::to_string(figure.value), figure.remark});
    }
    return text + (page.sudoku ? Times(*page.sudoku) : Records(*page.connectFour));
  }

  static std::string Times(const app::SudokuScores& scores) {
    const std::array medals = {std::string(), Tr("gold"), Tr("silver"), Tr("bronze")};
    const auto level = std::ranges::find(scores.levels, true, &app::Offer::checked);
    std::string text = Fields({level->title, scores.summary}) + scores.bestHeading + '\n';
    for (const app::BestTime& time : scores.best) {
      text += Numbered(time.place - 1,
                       {time.time, time.player, time.detail, time.date, medals.at(time.medal)});
    }
    return scores.best.empty() ? text + scores.emptyText : text;
  }

  static std::string Records(const app::ConnectFourScores& scores) {
    std::string text = Fields(scores.columns);
    for (const app::OpponentRecord& record : scores.records) {
      text += Fields({record.level, std::to_string(record.wins), std::to_string(record.helpedWins),
                      std::to_string(record.draws), std::to_string(record.losses)});
    }
    return text;
  }
};

}  // namespace

std::string PageHeading(const app::App& app) {
  const app::Page& page = app.GetPage();
  if (std::holds_alternative<app::HomePage>(page.content)) return "";
  std::string text = Fields({page.title, page.subtitle});
  if (const auto* reference = std::get_if<app::ReferencePage>(&page.content)) {
    for (std::size_t index = 0; const app::TechniqueRow& row : reference->lessons) {
      text += Numbered(index++, {row.title, row.level});
    }
  }
  return text;
}

std::string PageBody(const app::App& app) {
  return std::visit(BodyWriter{app}, app.GetPage().content);
}

std::string PagePrompt(const app::App& app) {
  if (std::holds_alternative<app::HomePage>(app.GetPage().content)) return "";
  std::vector<std::string> usages;
  for (const app::Offer& offer : app.Commands(app::App::Reach::ThisPage)) {
    // The list itself says when there is more of it.
    if (offer.enabled && offer.action.id != "list.from") usages.push_back(offer.usage);
  }
  usages.insert(usages.end(), {"back", "help"});
  return CommandsLine(usages);
}

std::string CommandsLine(const std::vector<std::string>& commands) {
  return Tr("Commands: {commands}", Arg("commands", SemicolonList(commands)));
}

std::string TitledCommand(const app::Offer& offer) {
  return fmt::format("{} ({})", offer.usage, offer.title);
}

std::string HelpLine(std::string_view usage, std::string_view help) {
  return fmt::format("  {:<17} {}\n", usage, help);
}

}  // namespace qd::cli
