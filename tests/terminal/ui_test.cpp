#include <gtest/gtest.h>

#include "common/random.h"
#include "terminal/tty/input_decoder.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"
#include "terminal/ui/palette.h"
#include "terminal/ui/picker.h"
#include "terminal/ui/scroller.h"

namespace qd::terminal {
namespace {

using Events = std::vector<Event>;
using Lines = std::vector<std::string>;

std::string Written(std::string_view text, int width, Align align = Align::Left) {
  Canvas canvas({width, 1}, {});
  canvas.Write(canvas.Bounds(), text, {}, align);
  return canvas.Text();
}

TEST(Canvas, AlignsAndCutsByColumns) {
  EXPECT_EQ(Written("ab", 5, Align::Right), "   ab\n");
  EXPECT_EQ(Written("数独", 6, Align::Centre), " 数独 \n");
  EXPECT_EQ(Written("abcdef", 4), "abc…\n");
  EXPECT_EQ(Written("数独数独", 4), "数… \n");
  EXPECT_EQ(Written("e\u0301x", 3), "e\u0301x \n");
}

TEST(Canvas, SpellsOutWhatCouldSteerATerminal) {
  EXPECT_EQ(Written("\x1b[2J\xff", 12), "\\x1b[2J\\xff \n");
}

TEST(Canvas, NeverKeepsHalfAWideCharacter) {
  Canvas canvas({5, 1}, {});
  canvas.Write(canvas.Bounds(), "数独");
  canvas.Put({1, 0}, 'a');
  canvas.Put({2, 0}, 'b');
  canvas.Write({4, 0, 2, 1}, "数");
  canvas.Put({-1, 7}, 'c');
  EXPECT_EQ(canvas.Text(), " ab  \n");
}

TEST(Characters, WrapAtSpacesBreaksAndWithinLongWords) {
  EXPECT_EQ(Wrap("one two three\n\nfour", 7), (Lines{"one two", "three", "", "four"}));
  EXPECT_EQ(Wrap("abcdefg", 3), (Lines{"abc", "def", "g"}));
  EXPECT_EQ(Wrap("数独数独", 5), (Lines{"数独", "数独"}));
  EXPECT_EQ(Wrap("看 r1c2 这一格。只能填 5", 14), (Lines{"看 r1c2 这一", "格。只能填 5"}));
  EXPECT_EQ(Wrap("数独", -3), (Lines{"数", "独"}));
}

TEST(Characters, KeepANoBreakSpaceWithinALine) {
  EXPECT_EQ(Wrap("Gelb 65\u00a0%.", 8), (Lines{"Gelb", "65\u00a0%."}));
  EXPECT_EQ(AsciiLikeness(U'\u00a0'), U' ');
}

TEST(Heading, WrapsIfItHasTheRows) {
  Canvas canvas({8, 3}, {});
  EXPECT_EQ(DrawHeading(canvas, canvas.Bounds(), "one two six").y, 2);
  DrawHeading(canvas, canvas.Bounds().Row(2), "one two six");
  EXPECT_EQ(canvas.Text(), "one two \nsix ────\none two…\n");
}

TEST(Palette, LeavesTheBackgroundAloneAndNeverHidesText) {
  for (const Depth depth : {Depth::None, Depth::Basic, Depth::Rich}) {
    for (const bool light : {false, true}) {
      const Abilities able{depth, true, light};
      EXPECT_EQ(PenFor({}, able), Pen());
      for (int index = 1; index <= static_cast<int>(Paint(9)); ++index) {
        const auto tone = static_cast<Tone>(index);
        EXPECT_EQ(PenFor({tone}, able).background, Pen::own);
        if (tone == Tone::Black || tone == Tone::White) continue;  // Never a background.
        const Pen pen = PenFor({Tone::Default, tone}, able);
        EXPECT_TRUE(pen.background == Pen::own ||
                    (pen.foreground != Pen::own && pen.foreground != pen.background))
            << index;
        EXPECT_TRUE(depth != Depth::None || pen.background == Pen::own);
      }
    }
  }
}

void Press(const Bindings& bindings, Key key) {
  for (const Binding& binding : bindings) {
    if (binding.keys.find(key) != std::u32string::npos) return binding.run(key);
  }
  FAIL() << "no binding";
}

TEST(Picker, SkipsHeadingsWrapsAndScrolls) {
  int chosen = 0;
  std::vector<Item> items{{.label = "Heading"}};
  for (int number = 1; number <= 9; ++number) {
    items.push_back({0, "Item " + std::to_string(number), "", [&, number] { chosen = number; }});
  }
  Picker picker;
  picker.SetItems(items);
  EXPECT_EQ(picker.Selected(), 1);
  Press(picker.Keys(""), key::up);
  Surface surface({20, 3}, {});
  picker.Draw(surface, surface.Bounds());
  EXPECT_EQ(surface.Text(), "    Item 7         │\n    Item 8         │\n▸   Item 9         ┃\n");
  surface.Dispatch({Pointer::Kind::Press, {5, 1}});
  EXPECT_EQ(chosen, 8);
  Press(picker.Keys(""), key::home);
  Press(picker.Keys(""), key::enter);
  EXPECT_EQ(chosen, 1);
}

TEST(Bindings, KeepOnlyTheKeysThatAreStillFree) {
  Bindings bindings{{U"ab"}};
  Append(bindings, {{U"bc"}, {U"a"}, {U"c"}});
  ASSERT_EQ(bindings.size(), 2);
  EXPECT_EQ(bindings[1].keys, U"c");
  EXPECT_EQ(KeyName(key::Ctrl('r')) + KeyName(key::enter) + KeyName(key::left), "Ctrl+REnter←");
}

TEST(Scroller, ReachesTheEndOfALongTextAndNoFurther) {
  Scroller scroller;
  const auto draw = [&] {
    Surface surface({5, 2}, {});
    scroller.Draw(surface, surface.Bounds(), {{"one two six ten"}});
    return surface.Text();
  };
  EXPECT_EQ(draw(), "one ┃\ntwo │\n");
  for (int page = 0; page < 9; ++page) Press({scroller.Keys()}, key::pageDown);
  EXPECT_EQ(draw(), "six │\nten ┃\n");
}

Events Decoded(std::string_view bytes) {
  InputDecoder decoder;
  Events events = decoder.Feed(bytes);
  for (const Event& event : decoder.Flush()) events.push_back(event);
  return events;
}

TEST(InputDecoder, ReadsTheKeysOfCommonTerminals) {
  EXPECT_EQ(Decoded("a\r\n\x7f\bé"),
            (Events{U'a', key::enter, key::enter, key::backspace, key::backspace, U'é'}));
  EXPECT_EQ(
      Decoded("\x1b[A\x1bOB\x1b[1;2C\x1b[d\x1b[1;5D"),
      (Events{key::up, key::down, key::shift | key::right, key::shift | key::left, key::left}));
  EXPECT_EQ(Decoded("\x1b[3~\x1b[1~\x1b[F\x1b[6~\x1b[Z\x1bOP\x1b[[A\x1bOu\x1b[99~"),
            (Events{key::del, key::home, key::end, key::pageDown, key::shift | key::tab, key::f1,
                    key::f1, U'5'}));
  EXPECT_EQ(Decoded("\0335\x1bq\x1b"), (Events{key::alt | U'5', key::escape, U'q', key::escape}));
}

TEST(InputDecoder, ReadsTheMouseAPasteAndTheBackground) {
  using enum Pointer::Kind;
  EXPECT_EQ(Decoded("\x1b[<0;300;2M\x1b[<0;300;2m\x1b[<48;1;1M\x1b[<65;1;1M\x1b[M\"#$"),
            (Events{Pointer{Press, {299, 1}}, Pointer{Drag, {}, false, true}, Pointer{WheelDown},
                    Pointer{RightPress, {2, 3}}}));
  EXPECT_EQ(Decoded("\x1b[200~q\x1b[A\n\x1b[201~"), Events{Pasted{"q\x1b[A\n"}});
  EXPECT_EQ(Decoded("\x1b]11;rgb:ffff/ffff/dddd\a\x1b]11;rgb:00/2b/36\x1b\\"),
            (Events{Backdrop{true}, Backdrop{false}}));
  EXPECT_EQ(Decoded("\x1b[200~" + std::string(Pasted::longest + 1, '1') + "\x1b[201~x"),
            (Events{Pasted{"", true}, U'x'}));
}

TEST(InputDecoder, ReadsAnyBytesTheSameHoweverTheyAreCut) {
  const Lines pieces{"\x1b", "[", "O",    "]",    "<",  ";",         "1",         "M",
                     "~",    "A", "\xe6", "\x95", "\a", "\x1b[200~", "\x1b[201~", "\xff"};
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string bytes;
    for (int count = 0; count < 8; ++count) bytes += pieces[random.Below(16)];
    InputDecoder decoder;
    Events events;
    for (const char& byte : bytes) {
      for (const Event& event : decoder.Feed({&byte, 1})) events.push_back(event);
    }
    for (const Event& event : decoder.Flush()) events.push_back(event);
    ASSERT_EQ(events, Decoded(bytes)) << round;
  }
}

}  // namespace
}  // namespace qd::terminal
