#include "app/course/reference.h"

#include <algorithm>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/sudoku/new_sudoku.h"
#include "common/translate.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/coach/technique.h"

namespace qd::app {
namespace {

const std::vector<const sudoku::Technique*>& ByLevel() {
  static const auto sorted = [] {
    std::vector<const sudoku::Technique*> techniques;
    for (const sudoku::Technique& each : sudoku::AllTechniques()) techniques.push_back(&each);
    std::ranges::stable_sort(techniques, {}, [](const auto* each) { return LevelOf(*each); });
    return techniques;
  }();
  return sorted;
}

void PlayFromTechnique(Core& core, const Action& action) {
  if (!action.argument.empty()) core.reference.Select(action.argument);
  PlayWhenReady(core, PracticeJob{std::string(core.reference.Selected()), core.NextSeed()});
}

}  // namespace

void Reference::Select(std::string_view which) {
  const auto named = std::ranges::find(ByLevel(), which, &sudoku::Technique::name);
  const auto index = static_cast<int>(
      named != ByLevel().end() ? named - ByLevel().begin() : ReadIndex(which, ByLevel().size()));
  if (std::exchange(selected_, index) != index) FindExample();
}

std::string_view Reference::Selected() const { return ByLevel()[selected_]->name; }

void Reference::Reword() {
  if (core_.Where() == AtReference) FindExample();
}

Page Reference::Present() const {
  const sudoku::Technique& technique = *ByLevel()[selected_];
  ReferencePage page{.selected = selected_,
                     .family = FamilyTitle(technique.family),
                     .lesson = technique.Lesson(),
                     .example = example_,
                     .exampleText = exampleText_};
  for (const sudoku::Technique* each : ByLevel()) {
    page.lessons.push_back({std::string(each->name), each->Title(), LevelTitle(LevelOf(*each)),
                            fmt::format("{:.1f}", each->rating)});
  }
  return {Tr("All techniques"), "", std::move(page)};
}

void Reference::FindExample() {
  example_.reset();
  exampleText_ = Tr("Looking for an example…");
  core_.jobs.Background(
      ExampleJob{std::string(ByLevel()[selected_]->name)}, [this](JobResult result) {
        exampleText_ = Tr("No example was found.");
        if (auto* found = std::get_if<Example>(&result)) {
          example_ = std::move(found->diagram);
          exampleText_ = Tr("In this example: {reasoning}", Arg("reasoning", found->text));
        }
      });
}

ActionRows ReferenceActions() {
  return {
      {.id = "reference",
       .title = Msg("All techniques"),
       .help = Msg("The rare ones too, each with an example"),
       .icon = "rules",
       .usage = "techniques",
       .run = [](Core& core, const Action&) { core.Go(AtReference); }},
      {.id = "reference.play",
       .places = AtReference,
       .title = Msg("Play a puzzle from such a step on"),
       .icon = "play",
       .group = Group::Game,
       .usage = "play",
       .run = PlayFromTechnique},
      {.id = "reference.select",
       .places = AtReference,
       .title = Msg("Read about a technique"),
       .usage = "technique 3",
       .run = [](Core& core, const Action& action) { core.reference.Select(action.argument); }},
  };
}

}  // namespace qd::app
