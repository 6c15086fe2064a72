#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "common/translate.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_generator/offers.h"

namespace qd::cli {
namespace {

class RulesCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("List the rules that a puzzle may have: name, whether it can be generated, "
                        "its name for 'generate --rules', and meaning"),
                     "quadrille sudoku rules");
    options.Json(json_);
  }

  Exit Run() override {
    using sudoku::variants::AllRules;
    using sudoku::variants::Rule;
    std::size_t width = 0;
    for (const Rule* rule : AllRules()) width = std::max(width, rule->name.size());
    std::string text;
    for (const Rule* rule : AllRules()) {
      const std::string_view kind = sudoku::variants::GeneratedAs(rule->name);
      const bool generated = !kind.empty();
      text += json_ ? JsonLine({{"name", rule->name},
                                {"title", Tr(rule->title)},
                                {"meaning", Tr(rule->meaning)},
                                {"generated", generated},
                                {"generatedAs", generated ? Json(kind) : Json()}})
                    : fmt::format("{:<{}}  {:<10}  {:<14}  {}\n", rule->name, width,
                                  generated ? "generated" : "solve-only", generated ? kind : "-",
                                  Tr(rule->meaning));
    }
    Print(text);
    return Exit::Done;
  }

 private:
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeSudokuRules() { return std::make_unique<RulesCommand>(); }

}  // namespace qd::cli
