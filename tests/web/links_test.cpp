#include "page_fixture.h"

namespace qd::web {
namespace {

using LinkTest = PageTest;

TEST_F(LinkTest, AnUntouchedPuzzleIsItsDigits) {
  OpenEasy();
  Do("link.share");
  std::string digits = test::easyPuzzle;
  std::ranges::replace(digits, '.', '0');
  EXPECT_EQ(asked["share"], "https://example.org/q/#sudoku=" + digits);
}

TEST_F(LinkTest, CarriesDigitsAndNotesIfWanted) {
  OpenEasy();
  Do("sudoku.fillNotes");
  Do("sudoku.reveal");
  Do("sudoku.select");
  const json rows = Draw("view")["rows"];
  Do("link.share");
  Do("dialog.choose", "2");
  Do("home");
  Do("paste.text", asked["share"]);
  Do("dialog.close");
  Do("sudoku.select");
  EXPECT_EQ(Draw("view")["rows"], rows);
  EXPECT_EQ(SavedGames(), 2);
}

TEST_F(LinkTest, OfAPuzzleUnderWayGoesOnWithThatGame) {
  OpenEasy();
  Do("sudoku.digit", "4");
  Do("sudoku.start");
  OpenEasy();
  EXPECT_EQ(Page()["moves"], 1);
  EXPECT_EQ(SavedGames(), 2);
}

TEST_F(LinkTest, TellsApartPuzzlesThatDifferOnlyInTheirWords) {
  const json row(4, json::object());
  for (const char* words : {"Knights differ.", "Kings differ.", "Kings differ."}) {
    const json puzzle = {{"size", 4}, {"grid", json(4, row)}, {"ruleset", words}};
    Do("link.open", "#sudoku=" + puzzle.dump());
    EXPECT_EQ(Page()["settersRules"], words);
  }
  Do("dialog.close");
  EXPECT_EQ(SavedGames(), 2);
}

TEST_F(LinkTest, TakesEscapedTextWithATitle) {
  Do("link.open", std::string("#sudoku=%7B%22puzzle%22:%22") + test::easyPuzzle +
                      "%22,%22title%22:%22%3Cb%3E%C3%A9%22%7D");
  EXPECT_THAT(Call("state")["subtitle"].get<std::string>(), HasSubstr("<b>é"));
}

TEST_F(LinkTest, BackAndForthStaysOneGame) {
  Do("link.open", "#connect4=4");
  Do("connect4.drop", "4");
  Do("link.share");
  EXPECT_EQ(asked["share"], "https://example.org/q/#connect4=44");
  Do("link.open", "#connect4=445");
  EXPECT_EQ(Page()["board"]["moves"], json({3, 3, 4}));
  EXPECT_EQ(Page()["choosing"], true);
  EXPECT_EQ(SavedGames(), 1);
  Do("link.open", "#connect4=446");
  EXPECT_EQ(SavedGames(), 2);
}

TEST_F(LinkTest, NamesAnotherBoard) {
  const std::string fragment = "#connect4=10,1,12&size=12x5&connect=5";
  Do("link.open", fragment);
  EXPECT_EQ(Page()["board"]["columns"], 12);
  Do("link.share");
  EXPECT_EQ(asked["share"], "https://example.org/q/" + fragment);
}

TEST_F(LinkTest, ADamagedOneSaysWhyAndChangesNothing) {
  OpenEasy();
  const std::map<std::string, std::string> causes = {
      {"#sudoku=", "no puzzle"},
      {"#sudoku=" + std::string(test::easyPuzzle).substr(0, 70), "after 70 cells"},
      {"#sudoku=" + std::string(70'000, '1'), "65536"},
      {"#connect4=4444444", "full"},
      {"#connect4=4&size=99x2", "out of range"},
      {"#connect4=4&connect=x", "'x'"},
      {"#chess=e4", "no puzzle and no game"}};
  for (const auto& [link, cause] : causes) {
    Do("link.open", link);
    EXPECT_EQ(Dialog()["title"], "This link cannot be opened");
    EXPECT_THAT(Dialog()["text"].get<std::string>(), HasSubstr(cause));
    EXPECT_EQ(Page()["name"], "sudoku");
  }
}

}  // namespace
}  // namespace qd::web
