#include "common/line_break.h"

#include <gtest/gtest.h>

#include <string>

namespace qd {
namespace {

/// The first line of a text, of which the part before `|` fits.
std::string FirstLineOf(std::string text) {
  const std::size_t room = text.find('|');
  text.erase(room, 1);
  return text.substr(0, LineEnd(text, room));
}

TEST(LineEnd, IsAtTheLastSpaceOrElseWithinTheWord) {
  EXPECT_EQ(FirstLineOf("one two thr|ee"), "one two");
  EXPECT_EQ(FirstLineOf("one two| three"), "one two");
  EXPECT_EQ(FirstLineOf("one two|"), "one two");
  EXPECT_EQ(FirstLineOf("Größen|ordnung"), "Größen");
  EXPECT_EQ(FirstLineOf(" lead|ing"), " lead");
  EXPECT_EQ(FirstLineOf("|one"), "");
  EXPECT_EQ(FirstLineOf("|"), "");
}

TEST(LineEnd, IsBesideAnyChineseCharacterButKeepsNamesAndPunctuationWhole) {
  EXPECT_EQ(FirstLineOf("看 r1c2 这一|格"), "看 r1c2 这一");
  EXPECT_EQ(FirstLineOf("请看r1|c2"), "请看");
  EXPECT_EQ(FirstLineOf("这一格|。然后"), "这一");
  EXPECT_EQ(FirstLineOf("这一格。|然后"), "这一格。");
  EXPECT_EQ(FirstLineOf("数对（|隐性）"), "数对");
}

}  // namespace
}  // namespace qd
