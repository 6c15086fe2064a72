#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>

#include "cli/parser.h"
#include "common/translate.h"
#include "support/pseudo_locale.h"

namespace qd::cli {
namespace {

/// Says by its exit status whether it would answer in English.
class LanguageProbe final : public Command {
 public:
  void Declare(Options& options) override { options.Json(json_); }
  Exit Run() override { return Tr("Today") == "Today" ? Exit::Done : Exit::BadInput; }

 private:
  bool json_ = false;
};

enum class Screen : bool { None, Terminal };

bool AnswersInEnglish(Audience audience, Screen screen, std::vector<const char*> arguments = {}) {
  const test::PseudoLocale pseudo;
  const auto make = []() -> std::unique_ptr<Command> { return std::make_unique<LanguageProbe>(); };
  const CommandEntry probe{"sudoku", "probe", make, {}, audience};
  arguments.insert(arguments.begin(), {"quadrille", "sudoku", "probe"});
  const int before = dup(STDOUT_FILENO);
  const int output =
      screen == Screen::Terminal ? posix_openpt(O_RDWR | O_NOCTTY) : open("/dev/null", O_WRONLY);
  dup2(output, STDOUT_FILENO);
  const Exit exit = Dispatch(arguments, {&probe, 1}, {});
  dup2(before, STDOUT_FILENO);
  close(output);
  close(before);
  return exit == Exit::Done;
}

TEST(Language, IsEnglishWhereAProgramMayBeReading) {
  EXPECT_TRUE(AnswersInEnglish(Audience::PeopleAndPrograms, Screen::None));
  EXPECT_TRUE(AnswersInEnglish(Audience::PeopleAndPrograms, Screen::Terminal, {"--json"}));
  EXPECT_FALSE(AnswersInEnglish(Audience::PeopleAndPrograms, Screen::Terminal));
  EXPECT_FALSE(AnswersInEnglish(Audience::People, Screen::None));
}

/// Gathers the sentences of a command's `--help`.
class HelpGatherer final : public Options {
 public:
  using Words = const std::string&;

  void Describe(Words summary, Words) override { Add(summary); }
  void Flag(Words, bool&, Words help) override { Add(help); }
  void Text(Words, std::string&, Words, Words help) override { Add(help); }
  void Texts(Words, std::vector<std::string>&, Words help) override { Add(help); }
  void Choice(Words, std::string&, const std::vector<std::string>&, Words help) override {
    Add(help);
  }
  void Choices(Words, std::vector<std::string>&, const std::vector<std::string>&,
               Words help) override {
    Add(help);
  }
  void Number(Words, std::int64_t&, std::int64_t, std::int64_t, Words help) override { Add(help); }
  void Seconds(Words, double&, Words help) override { Add(help); }
  void Seed(std::uint64_t&) override {}
  void Threads(int&) override {}
  void Json(bool&) override {}
  void Require() override {}
  void Notice(bool&) override {}

  const std::string& Gathered() const { return text_; }

 private:
  void Add(Words sentence) { text_ += sentence + '\n'; }

  std::string text_;
};

TEST(Language, CoversTheHelpOfEveryCommand) {
  const test::PseudoLocale pseudo;
  for (const CommandEntry& entry : AllCommands()) {
    HelpGatherer help;
    entry.make()->Declare(help);
    EXPECT_THAT(test::UntranslatedWords(help.Gathered()), testing::IsEmpty()) << entry.name;
  }
}

}  // namespace
}  // namespace qd::cli
