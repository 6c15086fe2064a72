#include "web/screen/state_json.h"

#include "common/text.h"
#include "connect4/scene/rack_scene.h"

namespace qd::web {
namespace {

using nlohmann::json;

/// Turns any of the application's values into JSON. An enum becomes its number.
struct Converter {
  static json Object(std::string_view names, std::initializer_list<json> values) {
    json object = json::object();
    const json* value = values.begin();
    for (const std::string_view name : Split(names, ','))
      object[std::string(Trim(name))] = *value++;
    return object;
  }

  template <typename... Members>
  static json Named(std::string_view names, const Members&... members) {
    return Object(names, {Of(members)...});
  }

  template <typename Value>
    requires(std::is_arithmetic_v<Value> || std::is_enum_v<Value>)
  static json Of(Value value) {
    return value;
  }
  static json Of(const std::string& text) { return text; }
  static json Of(Duration duration) { return duration.count(); }
  static json Of(Date date) { return date.ToString(); }
  static json Of(sudoku::Spot cell) { return cell.Name(); }
  static json Of(const sudoku::SpotSet& cells) { return cells.Size(); }
  static json Of(const sudoku::Region& region) {
    return {{"rows", region.Rows()}, {"columns", region.Columns()}};
  }
  static json Of(const app::Diagram& diagram) { return Of(diagram.region); }
  static json Of(const connect4::Board& board) {
    return {{"moves", board.Moves()},
            {"columns", board.GetShape().width},
            {"rows", board.GetShape().height},
            {"over", board.IsOver()},
            {"lead", board.IsOver() ? board.GetWinner() : board.ToMove()},
            {"fall", board.DiscCount() > 0 ? FallMilliseconds(board) : 0}};
  }
  static json Of(const connect4::RackLook& look) {
    return {{"board", Of(look.board)}, {"cursor", Of(look.cursor)}};
  }

  /// What only a picture shows: the page needs to know no more than that it is there.
  template <typename Value>
    requires(std::is_same_v<Value, sudoku::DigitGrid> || std::is_same_v<Value, sudoku::Thumbnail> ||
             std::is_same_v<Value, sudoku::SpotLink> || std::is_same_v<Value, connect4::Slot> ||
             std::is_same_v<Value, connect4::Symbols> || std::is_same_v<Value, connect4::Marks>)
  static json Of(const Value& /*value*/) {
    return true;
  }
  static json Of(const std::shared_ptr<const scene::Page>& page) { return page != nullptr; }

  template <typename Value>
  static json Of(const std::optional<Value>& value) {
    return value ? Of(*value) : json();
  }
  template <std::ranges::random_access_range List>
  static json Of(const List& list) {
    json items = json::array();
    for (const typename List::value_type& item : list) items.push_back(Of(item));
    return items;
  }

// A member that is added to one of these types and not to its line here does not compile.
#define QD_MEMBERS(Type, ...)                \
  static json Of(const app::Type& whole) {   \
    const auto& [__VA_ARGS__] = whole;       \
    return Named(#__VA_ARGS__, __VA_ARGS__); \
  }
  QD_MEMBERS(Action, id, argument, view)
  QD_MEMBERS(Offer, action, title, help, label, icon, usage, enabled, checked)
  QD_MEMBERS(Message, text, forPrograms, serial)
  QD_MEMBERS(FieldChoice, value, title)
  QD_MEMBERS(Field, kind, key, label, value, choices, least, most, detail, section, enabled)
  QD_MEMBERS(Option, offer, thumbnail, picture)
  QD_MEMBERS(Dialog, kind, name, title, text, forPrograms, options, preferred, chooseLabel, fields,
             buttons, error, preview, done, total, serial)
  QD_MEMBERS(GameCard, title, line, play, resumes, newGame, latest)
  QD_MEMBERS(HomePage, sudoku, connectFour, tiles, player)
  QD_MEMBERS(SudokuView, number, region, title)
  QD_MEMBERS(TextSpan, text, cell)
  QD_MEMBERS(HintCard, kind, heading, text, more, apply, dismiss, lesson, previous, next, reason,
             place, textSpans, reasonSpans)
  QD_MEMBERS(RuleNote, rule, title, text, light, broken)
  QD_MEMBERS(CageCard, heading, sets, note)
  QD_MEMBERS(SudokuPage, generation, revision, paused, solved, moves, hints, board, values, mode,
             modes, selection, cursor, cursorText, picked, highlight, colour, keys, remaining, hint,
             links, broken, views, openedView, bookmarks, rules, settersRules, sumText, cage,
             shapes, awaitsUnits)
  QD_MEMBERS(Side, colour, colourTitle, who, level)
  QD_MEMBERS(ColumnVerdict, tone, exact, marks, headline, detail, text)
  QD_MEMBERS(GradedMove, colour, column, grade, text, bad)
  QD_MEMBERS(GameReview, step, steps, graded, moves, graph, turningPoint, turningPointText, story,
             accuracy, place, text)
  QD_MEMBERS(ConnectFourPage, generation, board, sides, symbols, choosing, aim, wide,
             computerToMove, thinking, status, advice, statusForPrograms, advised, marks, marksKey,
             threatsShown, verdictsShown, verdicts, review)
  QD_MEMBERS(EntryPage, board, cursor, count, verdict, mood, instructions, tools)
  QD_MEMBERS(TechniqueRow, name, title, level, rating)
  QD_MEMBERS(ReferencePage, lessons, selected, family, lesson, example, exampleText)
  QD_MEMBERS(CourseRow, open, section, progress)
  QD_MEMBERS(CoursePage, games, rows, next, extras)
  QD_MEMBERS(StudyPage, sudoku, rack, answering, keys, clues, place, step, steps, text, feedback,
             mood, marksKey, previous, next, buttons)
  QD_MEMBERS(TimeMark, kind, from, to, sign, title, time)
  QD_MEMBERS(TimeLine, filled, marks, now, current)
  QD_MEMBERS(ReplayPage, board, line, step, steps, place, heading, text, why, onward)
  QD_MEMBERS(RuleSection, heading, text, sudoku, connectFour)
  QD_MEMBERS(RulesPage, games, sections)
  QD_MEMBERS(ListRow, title, detail, aside, game, thumbnail, ticked)
  QD_MEMBERS(ListPage, kind, count, selected, emptyText, footnote, rowActions, listActions)
  QD_MEMBERS(CalendarDay, date, number, open, today, solved, text, select)
  QD_MEMBERS(CalendarPage, month, weekdays, gap, days, selected, dayTitle, puzzles, preferred,
             streak)
  QD_MEMBERS(Figure, caption, value, remark)
  QD_MEMBERS(BestTime, place, medal, player, time, detail, date, latest)
  QD_MEMBERS(SudokuScores, levels, bestHeading, best, emptyText, timesHeading, summary, times,
             median)
  QD_MEMBERS(OpponentRecord, level, wins, helpedWins, draws, losses)
  QD_MEMBERS(ConnectFourScores, columns, records)
  QD_MEMBERS(ScoresPage, games, figures, sudoku, connectFour, kind)
#undef QD_MEMBERS
};

/// In the order of Page::Content.
constexpr std::array pageNames = {"home",  "sudoku", "connect4", "entry",  "reference", "replay",
                                  "rules", "list",   "calendar", "scores", "course",    "study"};
static_assert(pageNames.size() == std::variant_size_v<app::Page::Content>);

}  // namespace

json StateJson(const app::App& app) {
  const app::Page& page = app.GetPage();
  json content = std::visit([](const auto& shown) { return Converter::Of(shown); }, page.content);
  content["name"] = pageNames.at(page.content.index());
  return {{"title", page.title},
          {"subtitle", page.subtitle},
          {"serial", page.serial},
          {"page", std::move(content)},
          {"dialog", app.GetDialog() != nullptr ? Converter::Of(*app.GetDialog()) : json()},
          {"message", Converter::Of(app.GetMessage())},
          {"saving", app.Saving()},
          {"depth", app.Depth()},
          {"wayHere", Converter::Of(app.WayHere())}};
}

json ToJson(const app::Offer& offer) { return Converter::Of(offer); }
json ToJson(const app::Menu& menu) { return Converter::Of(menu); }
json ToJson(const app::ListRow& row) { return Converter::Of(row); }

}  // namespace qd::web
