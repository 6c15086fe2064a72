#include <gtest/gtest.h>

#include "support/small_killer.h"
#include "terminal/driver.h"

namespace qd::terminal {
namespace {

void Bring(Driver& driver, const std::string& puzzle) {
  driver.Send(Pasted{puzzle});
  driver.Wait();
}

TEST(TerminalVariants, DrawCagesAndDotsAndListTheOtherClues) {
  Driver driver({}, {Depth::None, true});
  driver.Resize({80, 20});
  Bring(driver, test::SmallKiller(R"(,"ratio":[{"cells":["R4C3","R4C4"]}])"));
  EXPECT_SHOWS(driver, "┳9━━");
  EXPECT_SHOWS(driver, "●");
  EXPECT_SHOWS(driver, "3 in 2 cells");
  EXPECT_SHOWS(driver, "─↓─");
  driver.Type("<");
  EXPECT_SHOWS(driver, "Thermometer: bulb r3c2 < r4c2");
  EXPECT_FALSE(driver.Shows("Killer 3:"));
  EXPECT_TRUE(driver.GetApp().Look({3, 1}).lit);
  driver.Type("s1");
  EXPECT_TRUE(driver.Sudoku().cage->sets.at(0).checked.value());
  driver.Type("p");
  EXPECT_FALSE(driver.Shows("┳9━━"));
}

TEST(TerminalVariants, TheLargestBoardFitsTheUsualTerminalAndTakesLetters) {
  Driver driver;
  Bring(driver, std::string(256, '.'));
  driver.Type("\r+a");
  EXPECT_EQ(driver.Sudoku().values[sudoku::Spot(0, 0)], 10);
  driver.Type("l+6l+0");
  EXPECT_SHOWS(driver, " A! G  A!");
  EXPECT_SHOWS(driver, "16┃");
}

}  // namespace
}  // namespace qd::terminal
