#include "terminal/driver.h"

namespace qd::terminal {
namespace {

void TypeAndWait(Driver& driver, std::string_view keys) {
  for (const char key : keys) {
    driver.Type({&key, 1});
    driver.Wait();
  }
}

TEST(StudyScreen, StepsThroughSlidesAndTakesAnAnswer) {
  Driver driver;
  TypeAndWait(driver, "t");
  EXPECT_SHOWS(driver, "What is Sudoku?");
  TypeAndWait(driver, "\r\r");
  EXPECT_SHOWS(driver, "Slide 2 of");
  TypeAndWait(driver, "\x7f");
  EXPECT_SHOWS(driver, "Slide 1 of");
  TypeAndWait(driver, "dl1");
  EXPECT_SHOWS(driver, "Drill 1 of 5");
  EXPECT_NE(std::get<app::StudyPage>(driver.GetApp().GetPage().content).feedback, "");
  TypeAndWait(driver, "q");
  EXPECT_SHOWS(driver, "of 5 drills");
}

TEST(StudyScreen, ADrillOfConnectFourShowsItsAnswerOnAClick) {
  Driver driver;
  TypeAndWait(driver, "t\t\rd");
  driver.Click("Show me");
  driver.Wait();
  EXPECT_SHOWS(driver, "Try another");
}

}  // namespace
}  // namespace qd::terminal
