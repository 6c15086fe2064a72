#pragma once

#include <gmock/gmock.h>

#include "app/app.h"
#include "app/host.h"
#include "host/native_host.h"
#include "support/files.h"
#include "support/puzzles.h"

namespace qd::app {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The application without a screen, on a data folder of its own, with a clock that tests move.
class AppTest : public testing::Test {
 public:
  AppTest() { Restart(); }

  /// Ends the program, and starts it again as that front end.
  void Restart(const std::string& frontEnd = "desktop") {
    app.reset();
    host.emplace(folder.Path("data"));
    app.emplace(host->Get(), FrontEnd{.name = frontEnd,
                                      .copy = [this](const std::string& text) { clipboard = text; },
                                      .print = [this](auto pages) { printed = pages; },
                                      .languages = languages,
                                      .now = [this] { return now; },
                                      .today = [this] { return today; },
                                      .seed = 7});
  }

  /// Does an action, and waits for the work that it starts.
  void Do(const Action& action) {
    app->Do(action);
    app->Wait();
  }
  void Do(const std::string& id, const std::string& argument = "") { Do(Action{id, argument}); }

  /// Takes the option or the button of the dialog that has that word or title.
  void Answer(const std::string& word) {
    ASSERT_NE(app->GetDialog(), nullptr);
    std::vector<Offer> offers = app->GetDialog()->buttons;
    for (const Option& option : app->GetDialog()->options) offers.push_back(option.offer);
    for (const Offer& offer : offers) {
      if (offer.usage == word || offer.title == word) return Do(offer.action);
    }
    FAIL() << "no answer " << word;
  }

  template <typename Content>
  const Content& Shown() const {
    return std::get<Content>(app->GetPage().content);
  }
  template <typename Content>
  bool At() const {
    return std::holds_alternative<Content>(app->GetPage().content);
  }
  const SudokuPage& Board() const { return Shown<SudokuPage>(); }
  const ConnectFourPage& Rack() const { return Shown<ConnectFourPage>(); }
  std::string Said() const { return app->GetMessage().text; }
  std::string DialogText() const { return app->GetDialog() ? app->GetDialog()->text : "no dialog"; }
  store::Store& GetStore() { return host->Get().GetStore(); }

  void PlayEasy() { Do("paste.text", test::easyPuzzle); }
  /// Enters the right digit in every blank cell of the game in play.
  void Solve();
  void PlayTwoPlayers(const std::string& moves) {
    Do("connect4.new");
    Do(SetField("opponent", "person"));
    Answer("play");
    for (const char column : moves) Do("connect4.drop", {column});
  }

  test::TempFolder folder;
  Duration now{0};
  Date today = Date::Today();
  LanguageChoice languages;
  std::string clipboard;
  std::shared_ptr<const std::vector<scene::Page>> printed;
  std::optional<host::NativeHost> host;
  std::optional<App> app;
};

}  // namespace qd::app
