// The one file that includes CLI11, which is slow to compile.
#include "cli/parser.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <sched.h>

#include <algorithm>
#include <charconv>

#include "cli/output.h"
#include "common/catalogue.h"
#include "common/lists.h"
#include "common/random.h"
#include "common/text.h"
#include "common/translate.h"
#include "quadrille/version.h"

namespace qd::cli {
namespace {

constexpr int mostThreads = 256;
/// Stands before an argument while CLI11 has it, so that it passes through as it is.
constexpr char shield = '\x1f';

std::string Unshielded(const std::string& word) {
  return word.substr(word.starts_with(shield) ? 1 : 0);
}

int UsableCores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
  return std::clamp(CPU_COUNT(&cores), 1, mostThreads);
}

/// Reads decimal only: CLI11's own conversion would take `010` for eight.
template <typename Value>
Value ReadNumber(const std::string& names, const std::string& text, Value least, Value most) {
  Value value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end || !(value >= least && value <= most)) {
    throw UsageError(Tr("{option} takes a number from {least} to {most}, not {text}",
                        Arg("option", Split(names, ',').front()), Arg("least", least),
                        Arg("most", most), Arg("text", Quoted(text))));
  }
  return value;
}

std::string ExampleText(std::string_view commandLine) {
  return fmt::format("{}\n  {}", Tr("Example:"), commandLine);
}

class AppOptions final : public Options {
 public:
  explicit AppOptions(CLI::App& app) : app_(app) {}

  void Describe(const std::string& summary, const std::string& example) override {
    app_.description(summary);
    app_.footer(ExampleText(example));
  }

  void Flag(const std::string& names, bool& value, const std::string& help) override {
    last_ = app_.add_flag_callback(names, [&value] { value = true; }, help);
  }

  void Text(const std::string& names, std::string& value, const std::string& valueName,
            const std::string& help) override {
    Add(names, valueName, help, [=, &value](const std::string& text) {
      if (text.empty() && valueName != "TEXT")
        throw UsageError(Tr("{option} is empty", Arg("option", Split(names, ',').back())));
      value = text;
    });
  }

  void Texts(const std::string& name, std::vector<std::string>& values,
             const std::string& help) override {
    const auto read = [&values](const std::vector<std::string>& words) {
      std::ranges::transform(words, std::back_inserter(values), Unshielded);
    };
    last_ = app_.add_option_function<std::vector<std::string>>(name, read, help)->type_name("");
  }

  void Choice(const std::string& names, std::string& value, const std::vector<std::string>& choices,
              const std::string& help) override {
    const std::string list = OrList(choices);
    Add(names, "WORD", Tr("{help}: {choices}", Arg("help", help), Arg("choices", list)),
        [=, &value](const std::string& text) {
          value = Lowercase(text);
          if (std::find(choices.begin(), choices.end(), value) != choices.end()) return;
          throw UsageError(Tr("{option} takes {choices}, not {text}",
                              Arg("option", Split(names, ',').front()), Arg("choices", list),
                              Arg("text", Quoted(text))));
        });
  }

  void Number(const std::string& names, std::int64_t& value, std::int64_t least, std::int64_t most,
              const std::string& help) override {
    AddNumber(names, "N", value, least, most, help);
  }

  void Seconds(const std::string& names, double& value, const std::string& help) override {
    AddNumber(names, "SECONDS", value, 0.001, 1e6, help);
  }

  void Seed(std::uint64_t& value) override {
    value = Random::FreshSeed();
    AddNumber<std::uint64_t>("--seed", "N", value, 0, UINT64_MAX,
                             Tr("Make random choices repeatable"));
  }

  void Threads(int& value) override {
    value = UsableCores();
    AddNumber("--threads", "N", value, 1, mostThreads,
              Tr("Use this many threads (default: all cores)"));
  }

  void Json(bool& value) override { Flag("--json", value, Tr("Print one JSON object a line")); }

  void Require() override { last_->required(); }

  void Notice(bool& given) override {
    last_->each([&given](const std::string& /*text*/) { given = true; });
  }

 private:
  void Add(const std::string& names, const std::string& valueName, const std::string& help,
           const std::function<void(const std::string&)>& read) {
    last_ = app_.add_option_function<std::string>(
        names, [read](const std::string& word) { read(Unshielded(word)); }, help);
    last_->type_name(names.starts_with('-') ? valueName : "");
  }

  template <typename Value>
  void AddNumber(const std::string& names, const std::string& valueName, Value& value, Value least,
                 Value most, const std::string& help) {
    Add(names, valueName, help,
        [=, &value](const std::string& text) { value = ReadNumber(names, text, least, most); });
  }

  CLI::App& app_;
  CLI::Option* last_ = nullptr;
};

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

/// Whether CLI11 would change the word or take it for an option: it cuts a list in brackets at its
/// commas, and a puzzle or a board may start with dashes.
bool NeedsShield(std::string_view word) {
  constexpr std::size_t longestOption = 24;
  if (!word.starts_with('-')) return word.starts_with('[');
  return word.size() > longestOption &&
         word.find_first_not_of("-0123456789xXoO_|+, \t\r\n") > longestOption;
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
