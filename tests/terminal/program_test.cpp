#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>

#include "store/store.h"
#include "support/puzzles.h"
#include "terminal/pseudo_terminal.h"

namespace qd::terminal {
namespace {

const std::string play = std::string("\"$Q\" sudoku play ") + test::easyPuzzle;
const std::string report = "; echo \"status $?.\"; read -r line";
// The last word of a screen.
constexpr const char* drawn = "Keys";

bool Has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

/// Whether the output turns off the mouse, shows the cursor and leaves the second screen.
bool Restores(const std::string& output) {
  return Has(output, "\x1b[?1000l") && Has(output, "\x1b[?25h") && Has(output, "\x1b[?1049l");
}

TEST(Program, GivesTheTerminalBackHoweverItEnds) {
  const std::vector<std::pair<std::string, int>> endings{
      {"qq", 0}, {"\x03", 128 + SIGINT}, {"", 128 + SIGTERM}, {"", 128 + SIGHUP}};
  for (const auto& [keys, status] : endings) {
    PseudoTerminal terminal("trap : INT; " + play + report);
    terminal.ReadUntil(drawn);
    EXPECT_FALSE(terminal.Cooked());
    keys.empty() ? terminal.Signal(status - 128) : terminal.Type(keys);
    EXPECT_TRUE(Restores(terminal.ReadUntil("status "))) << status;
    EXPECT_EQ(terminal.ReadUntil("."), std::to_string(status) + ".");
    EXPECT_TRUE(terminal.Cooked());
  }
}

TEST(Program, SuspendsAndComesBackPaused) {
  PseudoTerminal terminal(play + report + "; fg");
  terminal.ReadUntil(drawn);
  terminal.Type("\x1a");
  EXPECT_TRUE(Restores(terminal.ReadUntil("status ")));
  EXPECT_TRUE(terminal.Cooked());
  terminal.Type("\n");
  EXPECT_TRUE(Has(terminal.ReadUntil("Paused"), "\x1b[?1000h"));
  EXPECT_FALSE(terminal.Cooked());
}

TEST(Program, CanBeKilledWhileSuspended) {
  PseudoTerminal terminal(play + "; kill %1; bg; wait %1" + report);
  terminal.ReadUntil(drawn);
  terminal.Type("\x1a");
  terminal.ReadUntil("status ");
  EXPECT_EQ(terminal.ReadUntil("."), std::to_string(128 + SIGTERM) + ".");
  EXPECT_TRUE(terminal.Cooked());
}

TEST(Program, EndsWithTheGameSavedWhenItsWindowCloses) {
  for (const char* before : {"", "trap '' HUP; "}) {
    PseudoTerminal terminal(before + ("exec " + play));
    terminal.ReadUntil(drawn);
    terminal.Type("1l5");
    terminal.ReadUntil("changed");
    EXPECT_EQ(terminal.HangUp(), SIGHUP);
    store::Store store(terminal.Home(), [](const store::Trouble&) { FAIL(); });
    EXPECT_EQ(std::get<store::SudokuFacts>(store.Games().Unfinished().at(0).facts).filled, 1);
  }
}

TEST(Program, SurvivesAWindowThatIsTooSmall) {
  PseudoTerminal terminal(play);
  terminal.ReadUntil(drawn);
  terminal.Type("n5");
  terminal.ReadUntil("₅");
  terminal.Resize({10, 3});
  terminal.ReadUntil("small");
  terminal.Resize({80, 24});
  EXPECT_TRUE(Has(terminal.ReadUntil(drawn), "₅"));
}

TEST(Program, SendsNoColourAndOnlyAsciiWhereAskedTo) {
  for (const char* setting : {"NO_COLOR=1", "TERM=vt100"}) {
    PseudoTerminal terminal(std::string(setting) + " LC_ALL=C " + play);
    const std::string output = terminal.ReadUntil(drawn);
    EXPECT_FALSE(Has(output, "38;5") || Has(output, "48;5") || Has(output, "\x1b[33m")) << setting;
    EXPECT_TRUE(std::ranges::none_of(output, [](char byte) { return (byte & 0x80) != 0; }));
  }
}

TEST(Program, SendsUtf8UnderALocaleThatIsNotInstalled) {
  PseudoTerminal terminal("LANG=en_XX.UTF-8 " + play);
  EXPECT_TRUE(Has(terminal.ReadUntil(drawn), "│"));
}

TEST(Program, TakesClicksAndCopiesToTheClipboard) {
  PseudoTerminal terminal("\"$Q\" connect4 play --two-players --colour red");
  terminal.ReadUntil(drawn);
  terminal.Type("\x1b[<0;5;12M\x1b[<0;5;12m234y");
  terminal.ReadUntil("\x1b]52;c;");
  EXPECT_EQ(terminal.ReadUntil("\a"), "MTIzNA==\a");
}

TEST(Program, SaysWhyItPlaysLineByLine) {
  for (const auto& [name, cause] : {std::pair{"dumb", "'dumb', a terminal that cannot place"},
                                    {"nonesuch", "'nonesuch', a terminal of which"},
                                    {"", "TERM is not set"}}) {
    PseudoTerminal terminal(std::string("TERM=") + name + " \"$Q\"");
    const std::string output = terminal.ReadUntil("Which game?");
    EXPECT_TRUE(Has(output, cause)) << output;
    EXPECT_FALSE(Has(output, "\x1b"));
  }
}

TEST(Program, SendsNoEscapeSequenceWithAMessage) {
  PseudoTerminal terminal("TERM=dumb \"$Q\" connect4 solve 9" + report);
  const std::string output = terminal.ReadUntil("status 1.");
  EXPECT_TRUE(Has(output, "no column 9") && !Has(output, "\x1b")) << output;
}

TEST(Program, ListsWhoseSavesTheyAreForAPersonOnly) {
  PseudoTerminal terminal(R"(for name in Ann Robert; do
      echo 4 | "$Q" connect4 play --two-players --player $name >/dev/null
    done; "$Q" saves; echo piped; "$Q" saves | cat)" +
                          report);
  const std::string shown = terminal.ReadUntil("piped");
  EXPECT_TRUE(Has(shown, "  Ann     two players") && Has(shown, "  Robert  two players")) << shown;
  const std::string piped = terminal.ReadUntil("status 0.");
  EXPECT_TRUE(Has(piped, "two players") && !Has(piped, "Ann")) << piped;
}

TEST(Program, OffersThePaperOfTheLocale) {
  for (const auto& [width, paper] : {std::pair{"216", "Letter"}, {"210", "A4"}}) {
    PseudoTerminal terminal(std::string("width=") + width + R"(; export LOCPATH="$QUADRILLE_HOME"
      printf 'LC_PAPER\nheight 279\nwidth %s\nEND LC_PAPER\n' $width |
        localedef -c "$LOCPATH/here" 2>/dev/null
      LC_PAPER=here "$Q")");
    terminal.ReadUntil(drawn);
    terminal.Type("w");
    terminal.ReadUntil("Paper");
    EXPECT_TRUE(Has(terminal.ReadUntil("›"), paper));
  }
}

}  // namespace
}  // namespace qd::terminal
