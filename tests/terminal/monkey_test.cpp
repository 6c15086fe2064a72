#include "support/monkey.h"

#include <gtest/gtest.h>

#include "common/text.h"
#include "support/small_killer.h"
#include "terminal/tour.h"
#include "terminal/ui/characters.h"

namespace qd::terminal {
namespace {

/// A fresh store and another kind of terminal follow after this many events.
constexpr int eventsInARun = 80;

/// Sends random keys, clicks, pastes and resizes, which open and close views and dialogs.
class Monkey {
 public:
  /// Starts at that stop of the tour of all screens, or past its end in some game.
  Monkey(Random random, std::size_t stop)
      : random_(random),
        driver_(AnyStart(), {static_cast<Depth>(random_.Below(3)), random_.Below(3) != 0}) {
    if (stop >= Tour().size() + 3) PlayVariant();
    if (stop >= Tour().size()) return;
    PlaySomeGames(driver_);
    GoTo(driver_, Tour()[stop]);
  }

  void Act() {
    const int kind = random_.Below(100);
    if (kind < 56) {
      driver_.Send(
          static_cast<Key>(Pick("123456789123456789hjklhjklHJKL\r\r\r\t\t  \x1b\x7f"
                                "0aAbBcCdefgiiimnNoprRstTuUvvwWxXy=?![]<>+*Gq\x01\x15")));
    } else if (kind < 60) {
      driver_.Type(std::string("v") + Pick("rcbasdvgi"));
    } else if (kind < 68) {
      driver_.Send((key::up + random_.Below(10)) | (random_.Below(4) == 0 ? key::shift : 0));
    } else if (kind < 70) {
      driver_.Type(std::string{'\x1b', AnyByte(), AnyByte(), AnyByte()});
    } else if (kind < 90) {
      const Rect bounds = driver_.Shown().Bounds().Inset(-1, -1);
      driver_.Send(Pointer{
          static_cast<Pointer::Kind>(std::max(0, random_.Below(10) - 4)),
          bounds.Origin() + Point{random_.Below(bounds.width), random_.Below(bounds.height)},
          random_.Below(8) == 0, random_.Below(8) == 0});
    } else if (kind < 94) {
      Resize();
    } else if (kind < 95) {
      const std::array pastes = {test::hardPuzzle, "4453", "r2c2-r5c8", "数独\x1b[2J\xff e\u0301",
                                 ""};
      driver_.Send(Pasted{pastes[random_.Below(pastes.size())]});
    } else {
      driver_.Pass(Duration(random_.Below(2000)));
    }
    // A form that asks for a file is left at once, so that nothing is written or read at random.
    const app::Dialog* dialog = driver_.GetApp().GetDialog();
    if (dialog != nullptr && !dialog->fields.empty() && dialog->fields.front().key == "file") {
      driver_.GetApp().Do({"dialog.close"});
      driver_.Pass({});
    }
    if (driver_.GetApp().Done()) driver_.Restart(AnyStart());
  }

  /// Whether the screen holds only what this terminal can show.
  bool DrawsCleanly() {
    const Canvas& canvas = driver_.Shown();
    // Only users' own text may go beyond ASCII there.
    const auto isSign = [](char32_t each) { return each >= 0x2000 && each < 0x3040; };
    for (int y = 0; y < canvas.Bounds().height; ++y) {
      for (int x = 0; x < canvas.Bounds().width; ++x) {
        const char32_t each = canvas.At({x, y}).character;
        if (each == 0 ? Width(canvas.At({x - 1, y}).character) != 2 : each < ' ') return false;
        if (!canvas.Able().unicode && isSign(each)) return false;
      }
    }
    return true;
  }

  std::string Text() { return driver_.Text(); }

 private:
  char Pick(std::string_view keys) { return keys[random_.Below(static_cast<int>(keys.size()))]; }
  char AnyByte() { return static_cast<char>(random_.Below(256)); }

  void PlayVariant() {
    const std::array<std::string, 4> puzzles = {test::SmallKiller(), std::string(256, '.'),
                                                std::string(36, '.'),
                                                "................ AAABCABBCCDBCDDD"};
    driver_.Restart(Playing());
    driver_.Send(Pasted{puzzles[random_.Below(puzzles.size())]});
    driver_.Wait();
  }

  Start AnyStart() {
    const int kind = random_.Below(5);
    if (kind == 0) return {};
    if (kind <= 2) return Playing(kind == 1 ? test::easyPuzzle : test::hardPuzzle);
    const int most = kind == 3 ? 4 : 17;
    return Playing(connect4::Setup{.shape = {4 + random_.Below(most), 4 + random_.Below(most)},
                                   .twoPlayers = random_.Below(2) == 0,
                                   .level = connect4::Level::Beginner});
  }

  void Resize() {
    const int kind = random_.Below(16);
    if (kind == 0) return driver_.Resize({random_.Below(60), random_.Below(20)});
    if (kind == 1) return driver_.Resize({56 + random_.Below(150), 18 + random_.Below(45)});
    driver_.Resize(kind < 8 ? Size{80, 24} : Size{56 + random_.Below(40), 18 + random_.Below(12)});
  }

  Random random_;
  Driver driver_;
};

TEST(Monkey, CannotCrashTheApp) {
  const std::int64_t events = test::MonkeyEvents(3200);
  const std::uint64_t seed = test::MonkeySeed(1);
  for (int run = 0; run < events / eventsInARun; ++run) {
    Monkey monkey(Random::Stream(seed, run), run % (Tour().size() + 12));
    for (int event = 0; event < eventsInARun; ++event) {
      monkey.Act();
      ASSERT_TRUE(monkey.DrawsCleanly()) << "run " << run << "\n" << monkey.Text();
    }
  }
}

}  // namespace
}  // namespace qd::terminal
