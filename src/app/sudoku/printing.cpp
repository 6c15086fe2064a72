// The forms that order printed pages: of the game in play, booklets, and worksheets for a class.

#include <algorithm>

#include "app/core/core.h"
#include "app/core/fields.h"
#include "app/records/file_choice.h"
#include "app/sudoku/gallery.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/game/kind.h"
#include "sudoku/generator/bank.h"

namespace qd::app {
namespace {

/// Reads a job, without its file, from a form.
using OrderReader = std::function<BookletJob(const Dialog& form)>;

constexpr int mostPages = 50;
constexpr int mostPupils = 60;
constexpr std::size_t longestTitle = 100;

std::vector<Field> LayoutFields(const Core& core, int perPage) {
  std::vector<FieldChoice> counts;
  for (const int count : sudoku::puzzlesPerPage) {
    counts.push_back({std::to_string(count), std::to_string(count)});
  }
  return {ChoiceField("per-page", Tr("Puzzles to a page"), std::to_string(perPage), counts),
          ChoiceField("paper", Tr("Paper"), core.frontEnd.letterPaper ? "letter" : "a4",
                      {{"a4", Tr("A4")}, {"letter", Tr("Letter")}}),
          SwitchField("solutions", Tr("Add the solutions"), false)};
}

sudoku::BookletOptions ReadLayout(const Dialog& form, std::string title) {
  return {.title = std::move(title),
          .paper = ValueOf(form, "paper") == "a4" ? sudoku::Paper::A4 : sudoku::Paper::Letter,
          .perPage = NumberOf(form, "per-page"),
          .solutions = ValueOf(form, "solutions") == "on"};
}

sudoku::Level LevelIn(const Dialog& form, std::string_view key) {
  return sudoku::ParseLevel(ValueOf(form, key)).value();
}

/// Makes it an order for that kind, at the nearest levels that the kind has.
sudoku::PuzzleOrder OfKind(sudoku::PuzzleOrder order, std::string_view kind) {
  const sudoku::variants::Wish wish = sudoku::WishFor(kind);
  order.size = wish.size;
  order.rules = wish.rules;
  for (sudoku::Level& level : order.levels) level = NearestLevel(wish, level);
  order.levels.erase(std::unique(order.levels.begin(), order.levels.end()), order.levels.end());
  return order;
}

/// The first page, with built-in puzzles standing in for new ones, which would take too long.
std::shared_ptr<const scene::Page> PreviewOf(BookletJob job) {
  std::vector<sudoku::BookletPuzzle> puzzles;
  if (const auto* order = std::get_if<sudoku::PuzzleOrder>(&job.content)) {
    static const PuzzleList standIns = ReadPuzzleList(sudoku::ShippedPuzzles());
    for (int index = 0; index < order->perPage; ++index) {
      puzzles.push_back({{std::get<sudoku::Position>(standIns.puzzles.at(index + 1)).givens},
                         order->LevelAt(index)});
    }
  } else {
    puzzles.push_back(std::get<sudoku::BookletPuzzle>(job.content));
  }
  job.options.solutions = false;
  return std::make_shared<scene::Page>(FirstBookletPage(puzzles, job.options));
}

/// No variants are built in, so their page comes a moment later, and the last one stays till then.
void ShowPreview(Core& core, Dialog& form, BookletJob job) {
  auto* order = std::get_if<sudoku::PuzzleOrder>(&job.content);
  const bool later = order != nullptr && !order->IsClassic();
  core.jobs.CancelBackground();
  if (!later || !form.preview) form.preview = PreviewOf(job);
  if (!later) return;
  order->count = order->perPage;
  job.options.solutions = false;
  core.jobs.Background(std::move(job), [&core](JobResult result) {
    if (const auto* pages = std::get_if<Pages>(&result)) core.dialogs.SetPreview(pages->front());
  });
}

void MakePages(Core& core, BookletJob job) {
  core.jobs.Await(
      {Tr("Making the pages"), Tr("No pages were made")}, std::move(job),
      [&core](JobResult result) {
        if (const auto* written = std::get_if<Written>(&result)) {
          return ReportWritten(core, *written);
        }
        core.frontEnd.print(std::make_shared<Pages>(std::get<Pages>(std::move(result))));
      });
}

/// What is printed differs from time to time. How it is printed is kept for the next.
std::string KeyToKeep(const Dialog& form, const Field& field) {
  return field.key == "what" || field.key == "level" ? "" : form.name + '.' + field.key;
}

void RestoreChoices(Core& core, Dialog& form) {
  for (Field& field : form.fields) {
    const std::string key = KeyToKeep(form, field);
    const std::string kept = core.store.GetSettings().GetFor(core.Player(), key, field.value);
    if (Takes(field, kept)) field.value = kept;
  }
}

void KeepChoices(Core& core, const Dialog& form) {
  for (const Field& field : form.fields) {
    const std::string key = KeyToKeep(form, field);
    if (!key.empty()) core.store.GetSettings().SetFor(core.Player(), key, field.value);
  }
}

/// The easiest level of a worksheet takes the hardest along when it passes it, and the other way.
void KeepLevelsInOrder(Dialog& form, std::string_view changed) {
  if (changed != "easiest" && changed != "hardest") return;
  if (LevelIn(form, "easiest") <= LevelIn(form, "hardest")) return;
  FindField(form, changed == "easiest" ? "hardest" : "easiest").value = ValueOf(form, changed);
}

void OfferPrinting(Core& core, Dialog form, int perPage, const OrderReader& read,
                   const std::string& fileName) {
  form.kind = Dialog::Kind::Form;
  for (Field& field : LayoutFields(core, perPage)) form.fields.push_back(std::move(field));
  RestoreChoices(core, form);
  Prompt prompt(std::move(form));
  prompt.onEnd = [&core] { core.jobs.CancelBackground(); };
  prompt.onChange = [&core, read](Dialog& dialog, std::string_view key) {
    KeepLevelsInOrder(dialog, key);
    const BookletJob job = read(dialog);
    for (Field& field : dialog.fields) {
      if (field.key != "level" && field.key != "pages") continue;
      field.enabled = std::holds_alternative<sudoku::PuzzleOrder>(job.content);
    }
    ShowPreview(core, dialog, job);
  };
  prompt.AddButton("cancel", Tr("Cancel"));
  if (core.frontEnd.print) {
    prompt.AddButton("printer", Tr("To a printer…"), [&core, read](const Dialog& dialog) {
      KeepChoices(core, dialog);
      MakePages(core, read(dialog));
    });
  }
  if (core.host.GetPdfMaker() != nullptr) {
    prompt.AddButton("pdf", Tr("Save as PDF…"), [&core, read, fileName](const Dialog& dialog) {
      KeepChoices(core, dialog);
      AskWhereToSave(core, fileName, [&core, job = read(dialog)](const std::string& file) {
        MakePages(core, {job.content, job.options, file});
      });
    });
  }
  core.dialogs.Open(std::move(prompt));
}

void OfferPrintOfGame(Core& core, const Action& /*action*/) {
  // The preview takes the place of any search for a hint.
  if (core.sudoku.GetController().GetTutor().Searching())
    core.sudoku.Act(&sudoku::Controller::DismissHint);
  const sudoku::GameRecord& record = core.sudoku.GetGame().Record();
  const sudoku::BookletPuzzle puzzle =
      record.puzzle.IsPlain()
          ? sudoku::BookletPuzzle{core.sudoku.Uncover(), record.level}
          : sudoku::BookletPuzzle{{}, record.level, core.sudoku.UncoverVariant()};
  const std::string kind = sudoku::KindOf(record.puzzle.Facts().rules);
  const auto read = [puzzle, kind, seed = core.NextSeed()](const Dialog& form) {
    BookletJob job{puzzle, ReadLayout(form, Tr("Sudoku"))};
    job.options.asPlayed = ValueOf(form, "what") == "played";
    if (ValueOf(form, "what") != "new") return job;
    job.content = OfKind({NumberOf(form, "pages") * job.options.perPage,
                          job.options.perPage,
                          {LevelIn(form, "level")},
                          seed},
                         kind);
    return job;
  };
  std::vector<Field> fields = {
      ChoiceField(
          "what", Tr("What"), "puzzle",
          {{"puzzle", Tr("This puzzle")}, {"played", Tr("As played")}, {"new", Tr("New puzzles")}}),
      ChoiceField("level", Tr("Level"), LevelName(puzzle.level.value_or(sudoku::Level::Easy)),
                  LevelChoices(sudoku::allLevels)),
      NumberField("pages", Tr("Pages of puzzles"), 2, 1, mostPages)};
  if (WhyImpossible(sudoku::WishFor(kind))) fields.front().choices.pop_back();
  OfferPrinting(core, {.name = "print", .title = Tr("Print"), .fields = fields}, 1, read,
                "sudoku.pdf");
}

void OfferWorksheets(Core& core, const Action& /*action*/) {
  const auto read = [seed = core.NextSeed()](const Dialog& form) {
    sudoku::BookletOptions options = ReadLayout(form, std::string(Trim(ValueOf(form, "title"))));
    options.worksheet = true;
    sudoku::PuzzleOrder order{
        NumberOf(form, "pupils") * options.perPage, options.perPage, {}, seed};
    const auto [easiest, hardest] =
        std::minmax({LevelIn(form, "easiest"), LevelIn(form, "hardest")});
    for (const sudoku::Level level : sudoku::allLevels) {
      if (level >= easiest && level <= hardest) order.levels.push_back(level);
    }
    return BookletJob{OfKind(order, ValueOf(form, "kind")), options};
  };
  const std::vector<Field> fields = {
      TextField("title", Tr("Title"), Tr("Sudoku"), longestTitle),
      NumberField("pupils", Tr("Pupils"), 25, 1, mostPupils),
      ChoiceField("easiest", Tr("Easiest puzzle"), LevelName(sudoku::worksheetLevels.front()),
                  LevelChoices(sudoku::allLevels)),
      ChoiceField("hardest", Tr("Hardest puzzle"), LevelName(sudoku::worksheetLevels.back()),
                  LevelChoices(sudoku::allLevels)),
      ChoiceField("kind", Tr("Kind of Sudoku"), "classic", KindChoices())};
  OfferPrinting(
      core,
      {.name = "worksheets",
       .title = Tr("Worksheets"),
       .text =
           Tr("Each pupil gets a different sheet, with the rules and a line for name and date."),
       .fields = fields},
      4, read, "worksheets.pdf");
}

}  // namespace

ActionRows PrintActions() {
  return {
      {.id = "worksheets",
       .title = Msg("Worksheets"),
       .help = Msg("Print sheets for a class"),
       .icon = "worksheet",
       .group = Group::Tile,
       .usage = "worksheets",
       .run = OfferWorksheets},
      {.id = "sudoku.print",
       .places = AtSudoku,
       .title = Msg("Print…"),
       .help = Msg("Print this puzzle, or a booklet of new ones"),
       .icon = "print",
       .group = Group::Exchange,
       .usage = "print",

       .run = OfferPrintOfGame},
  };
}

}  // namespace qd::app
