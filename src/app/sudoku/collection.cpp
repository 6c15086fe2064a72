#include "app/sudoku/collection.h"

#include "app/core/core.h"
#include "app/sudoku/new_sudoku.h"
#include "app/words.h"
#include "common/translate.h"
#include "sudoku/game/kind.h"
#include "sudoku/game/new_game.h"
#include "sudoku/generator/bank.h"

namespace qd::app {
namespace {

/// More than any screen shows.
constexpr int rowsInSight = 80;
/// Few enough that the first ratings come at once.
constexpr std::size_t rowsRatedTogether = 8;

ListRow RowWith(std::string title, const sudoku::DigitGrid& values) {
  return {.title = std::move(title),
          .detail =
              TrPlural("{count} cell to fill", "{count} cells to fill", values.CellsWith(0).Size()),
          .thumbnail = {{values.Filled(), values.Size()}}};
}

ListRow RowOf(const sudoku::Position& position) {
  return RowWith(sudoku::IsWarmUp(position.givens) ? Tr("Warm-up") : position.title,
                 position.Values());
}

/// Rating a variant can take seconds, so its kind stands in the place of its level.
ListRow RowOf(const sudoku::variants::Puzzle& position) {
  ListRow row = RowWith(Dotted({position.title, position.author}),
                        ValuesOf(sudoku::BoardOfVariant(position)));
  row.aside = sudoku::KindTitle(sudoku::KindOf(position.rules));
  return row;
}

void OpenShipped(Core& core, const Action& /*action*/) {
  core.collection.Open({std::string(sudoku::ShippedPuzzles())}, "");
}

void PlayAnyPuzzle(Core& core, const Action& /*action*/) {
  core.collection.Play(Random(core.NextSeed()).Below(core.collection.Count()));
}

}  // namespace

void Collection::Open(Source source, const std::string& name) {
  const std::string failed =
      source.isFile ? Tr("Cannot open {name}", Arg("name", name)) : Tr("That is not a puzzle");
  core_.jobs.Await({Tr("Reading"), failed}, ReadJob{std::move(source)},
                   [this, name](JobResult result) {
                     auto& list = std::get<PuzzleList>(result);
                     if (list.puzzles.size() == 1 && list.faults.empty()) {
                       return PlayPosition(core_, list.puzzles.front());
                     }
                     list_ = std::move(list);
                     name_ = name;
                     ratings_.clear();
                     selected_ = top_ = 0;
                     core_.Go(AtCollection);
                   });
}

void Collection::Play(int index) { PlayPosition(core_, list_.puzzles.at(index)); }

ListRow Collection::Row(int index) const {
  ListRow row =
      std::visit([](const auto& position) { return RowOf(position); }, list_.puzzles.at(index));
  row.title = Dotted({Tr("Puzzle {number}", Arg("number", index + 1)), row.title});
  if (const auto rating = ratings_.find(index); rating != ratings_.end())
    row.aside = rating->second;
  const auto solved = solved_.find(index);
  row.ticked = solved != solved_.end() && solved->second;
  return row;
}

void Collection::Scroll(int top) {
  top_ = top;
  for (int index = top; index < std::min(top + rowsInSight, Count()); ++index) {
    if (solved_.contains(index)) continue;
    store::SavedGames& games = core_.store.Games();
    const sudoku::AnyPosition& puzzle = list_.puzzles[index];
    const auto* classic = std::get_if<sudoku::Position>(&puzzle);
    solved_[index] =
        classic != nullptr
            ? games.HasSolved(core_.Player(), classic->givens)
            : games.HasSolved(core_.Player(), std::get<sudoku::variants::Puzzle>(puzzle));
  }
  if (!rating_) RateNext();
}

void Collection::Enter() {
  solved_.clear();
  rating_ = false;
  Scroll(top_);
}

void Collection::Reword() {
  ratings_.clear();
  if (core_.Where() == AtCollection) RateNext();
}

Page Collection::Present() const {
  ListPage page{.kind = ListPage::Kind::Collection,
                .count = Count(),
                .selected = selected_,
                .rowActions = {core_.Describe("collection.play")},
                .listActions = {core_.Describe("collection.any")}};
  if (!list_.faults.empty()) page.footnote = Tr("Left out:") + '\n' + list_.faults;
  return {name_.empty() ? Tr("Collection") : name_,
          TrPlural("{count} puzzle", "{count} puzzles", Count()), std::move(page)};
}

void Collection::RateNext() {
  std::vector<int> rows;
  RateJob job;
  for (int index = top_; index < std::min(top_ + rowsInSight, Count()); ++index) {
    const auto* classic = std::get_if<sudoku::Position>(&list_.puzzles[index]);
    if (classic == nullptr || ratings_.contains(index) || rows.size() == rowsRatedTogether)
      continue;
    rows.push_back(index);
    job.puzzles.push_back(classic->givens);
  }
  rating_ = !rows.empty();
  if (!rating_) return;
  core_.jobs.Background(std::move(job), [this, rows](JobResult result) {
    const auto* ratings = std::get_if<Ratings>(&result);
    for (std::size_t place = 0; place < rows.size(); ++place) {
      ratings_[rows[place]] = ratings != nullptr ? ratings->at(place) : "";
    }
    RateNext();
  });
}

ActionRows CollectionActions() {
  return {
      {.id = "collection",
       .title = Msg("Collection"),
       .help = Msg("Pick a puzzle from a list"),
       .icon = "views",
       .group = Group::Tile,
       .usage = "collection",
       .run = OpenShipped},
      {.id = "collection.play",
       .places = AtCollection,
       .title = Msg("Play"),
       .help = Msg("Play that puzzle"),
       .icon = "play",
       .usage = "play 3",
       .run =
           [](Core& core, const Action& action) {
             core.collection.Play(core.collection.Select(action.argument));
           }},
      {.id = "collection.any",
       .places = AtCollection,
       .title = Msg("Any one"),
       .help = Msg("Play one that is picked at random"),
       .usage = "any",
       .run = PlayAnyPuzzle},
  };
}

}  // namespace qd::app
