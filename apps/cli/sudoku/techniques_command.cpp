#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/sudoku/coaching.h"
#include "cli/sudoku/variant_coaching.h"
#include "common/translate.h"

namespace qd::cli {
namespace {

using namespace sudoku;

class TechniquesCommand : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("List the techniques, easiest first: name, rating, HoDoKu code and title"),
                     "quadrille sudoku techniques x-wing");
    options.Texts("TECHNIQUE", names_, Tr("List only these, and say what each is"));
    options.Flag("--variants", variants_,
                 Tr("List those for other sizes and rules, each with its level"));
    options.Json(json_);
  }

  Exit Run() override {
    const auto onlyInVariants = [](const std::string& name) {
      return FindTechnique(name) == nullptr && variants::FindTechnique(name) != nullptr;
    };
    if (variants_ || std::ranges::any_of(names_, onlyInVariants)) return ListForVariants();
    std::vector<const Technique*> chosen;
    for (const std::string& name : names_) chosen.push_back(&TechniqueNamed(name));
    if (names_.empty()) {
      for (const Technique& technique : AllTechniques()) chosen.push_back(&technique);
    }
    std::size_t width = 0;
    for (const Technique* technique : chosen) width = std::max(width, technique->name.size());
    std::string text;
    for (const Technique* technique : chosen) {
      text += json_ ? TechniqueAsJson(*technique) : InWords(*technique, width);
    }
    Print(text);
    return Exit::Done;
  }

 private:
  Exit ListForVariants() const {
    std::vector<const variants::Technique*> chosen;
    for (const std::string& name : names_) {
      chosen.push_back(variants::FindTechnique(name));
      if (chosen.back() != nullptr) continue;
      throw UsageError(Tr("{technique} is looked for only in classic puzzles",
                          Arg("technique", TechniqueNamed(name).Title())));
    }
    std::size_t width = 0;
    for (const variants::Technique& technique : variants::AllTechniques()) {
      if (names_.empty()) chosen.push_back(&technique);
      width = std::max(width, technique.name.size());
    }
    std::string text;
    for (const variants::Technique* technique : chosen) {
      text += json_
                  ? TechniqueAsJson(*technique)
                  : fmt::format("{:<{}} {:>4.1f}  {:<8}  {}\n", technique->name, width,
                                technique->rating, LevelName(technique->level), technique->Title());
      if (!json_ && !names_.empty()) text += technique->Lesson() + '\n';
    }
    Print(text);
    return Exit::Done;
  }

  std::string InWords(const Technique& technique, std::size_t width) const {
    const std::string line =
        fmt::format("{:<{}} {:>4.1f}  {:<5}  {}\n", technique.name, width, technique.rating,
                    technique.code.empty() ? "-" : technique.code, technique.Title());
    return names_.empty() ? line : fmt::format("{}{}\n", line, technique.Lesson());
  }

  std::vector<std::string> names_;
  bool variants_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeSudokuTechniques() { return std::make_unique<TechniquesCommand>(); }

}  // namespace qd::cli
