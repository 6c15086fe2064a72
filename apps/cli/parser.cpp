#include "cli/parser.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/app_options.h"
#include "cli/output.h"
#include "cli/shield.h"
#include "common/catalogue.h"
#include "common/translate.h"
#include "quadrille/version.h"

namespace qd::cli {
namespace {

/// The words that CLI11 puts into `--help` itself. Commands inherit them.
void TranslateHelp(CLI::App& app) {
  app.get_formatter()->label("Usage", Tr("Usage"));
  app.get_formatter()->label("Positionals", Tr("Positionals"));
  app.group(Tr("Subcommands"));
  app.option_defaults()->group(Tr("Options"));
  app.set_help_flag("-h,--help", Tr("Print this help message and exit"));
}

CLI::App* AddCommand(CLI::App& group, std::string_view name, const std::string& summary = {}) {
  CLI::App* command = group.add_subcommand(std::string(name), summary);
  // It gets its help flag before it inherits the heading.
  command->get_help_ptr()->group(Tr("Options"));
  return command;
}

void AddGroups(CLI::App& app) {
  app.set_version_flag("--version", fmt::format("quadrille {}", quadrille::version),
                       Tr("Display program version information and exit"));
  app.footer(Tr("With no arguments it starts a game.") + "\n\n" +
             ExampleText("quadrille sudoku play"));
  app.require_subcommand(0, 1);
  AddCommand(app, "sudoku", Tr("Play, solve, rate, explain, make and print Sudoku"))
      ->footer(ExampleText("quadrille sudoku solve puzzles.txt"));
  AddCommand(app, "connect4", Tr("Play, solve and review Connect Four"))
      ->footer(ExampleText("quadrille connect4 analyse 4453"));
}

/// The arguments as CLI11 takes them, the last first.
std::vector<std::string> ForParser(std::span<const char* const> arguments) {
  std::vector<std::string> words(arguments.rbegin(), arguments.rend() - 1);
  for (std::string& word : words) {
    if (NeedsShield(word)) word.insert(0, 1, shield);
  }
  return words;
}

/// The words of the command line that were understood, such as `quadrille sudoku`.
std::string PathOf(const CLI::App& app) {
  const auto chosen = app.get_subcommands();
  return app.get_name() + (chosen.empty() ? "" : " " + PathOf(*chosen.front()));
}

/// A command with its place in the parser.
struct Declared {
  const CLI::App* leaf;
  Audience audience;
  std::unique_ptr<Command> command;
};

/// What a program may read is English in every locale.
Exit RunInItsLanguage(const Declared& chosen) {
  const CLI::Option* json = chosen.leaf->get_option_no_throw("--json");
  const bool forPrograms = !OutputIsTerminal() || (json != nullptr && json->count() > 0);
  if (chosen.audience == Audience::PeopleAndPrograms && forPrograms) UseCatalogue(nullptr);
  return chosen.command->Run();
}

}  // namespace

Exit Dispatch(std::span<const char* const> arguments, std::span<const CommandEntry> commands,
              const std::function<Exit()>& whenBare) {
  if (arguments.size() <= 1) return whenBare();
  CLI::App app(Tr("Sudoku and Connect Four, for the desktop and the terminal"), "quadrille");
  TranslateHelp(app);
  AddGroups(app);
  std::vector<Declared> declared;
  for (const CommandEntry& entry : commands) {
    CLI::App* group = entry.group.empty() ? &app : app.get_subcommand(std::string(entry.group));
    CLI::App* leaf = AddCommand(*group, entry.name);
    if (!entry.alias.empty()) leaf->alias(std::string(entry.alias));
    AppOptions options(*leaf);
    declared.push_back({leaf, entry.audience, entry.make()});
    declared.back().command->Declare(options);
  }

  std::string fault;
  try {
    app.parse(ForParser(arguments));
    for (const Declared& each : declared) {
      if (each.leaf->parsed()) return RunInItsLanguage(each);
    }
    fault = Tr("a command is missing");
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text, text);
    Print(text.str());
    return Exit::Done;
  } catch (const CLI::ParseError& error) {
    fault = error.what();
    std::erase(fault, shield);
  } catch (const UsageError& error) {
    fault = error.what();
  }
  Complain("quadrille: " + fault);
  Complain(Tr("Try '{command} --help'.", Arg("command", PathOf(app))));
  return Exit::Usage;
}

}  // namespace qd::cli
