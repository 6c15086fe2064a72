#pragma once

#include <memory>

#include "app/app.h"
#include "app/offer_words.h"
#include "terminal/ui/picker.h"
#include "terminal/ui/scroller.h"

namespace qd::terminal {

/// What all screens share.
struct Context {
  app::App& app;
  Size size{80, 24};
  Duration now{0};
  /// The serial of the application's message when the player last pressed something.
  int messageRead = 0;
};

using app::Undotted;

/// Shows one of the application's pages. It lives until the player comes to another, but once an
/// action has led away, Shown must not be called any more.
class PageScreen : public Screen {
 public:
  explicit PageScreen(Context& context) : context_(context), app_(context.app) {}

  virtual void Do(app::Action action) { app_.Do(action); }
  /// What the menu key lists. Those of them that are in the key map work without the menu too.
  virtual app::Menu GetMenu() const { return app_.GetMenu(); }
  /// The program is being suspended.
  virtual void Suspend() {}
  /// The smallest terminal that it can be used in.
  virtual Size Least() const { return {56, 18}; }
  void Paste(const std::string& text) override { Do({"paste.text", text}); }

  /// An action on its keys from the key map, with a line for the help.
  Binding Bind(const app::Offer& offer);
  Binding Bind(std::string_view id) { return Bind(app_.Describe(id)); }
  /// The same, and in the key bar while it is enabled: under its own label, or a shorter one.
  Binding BindInBar(const app::Offer& offer, const std::string& shorter = {});
  Binding BindInBar(std::string_view id, const std::string& shorter = {}) {
    return BindInBar(app_.Describe(id), shorter);
  }

 protected:
  template <typename Content>
  const Content& Shown() const {
    return std::get<Content>(app_.GetPage().content);
  }
  /// What the last key or click had to say.
  std::string Message() const;

  /// The top row, but for `reserved` columns at its end.
  void DrawTitle(Surface& surface, int reserved = 0) const;
  /// Writes the message, or failing that `standing`, in the last rows of the body.
  void DrawMessage(Surface& surface, int indent = 1, const Paragraph& standing = {}) const;
  /// Draws alternatives in a row, the checked one lit.
  void DrawTabs(Surface& surface, Rect row, const std::vector<app::Offer>& tabs);
  /// Goes to the tab before or after the checked one.
  void StepTab(const std::vector<app::Offer>& tabs, int step);

  Context& context_;
  app::App& app_;
};

/// The screen for each kind of page.
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::HomePage& page);
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::SudokuPage& page);
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::ConnectFourPage& page);
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::EntryPage& page);
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::ReferencePage& page);
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::CoursePage& page);
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::StudyPage& page);
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::ReplayPage& page);
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::RulesPage& page);
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::ListPage& page);
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::CalendarPage& page);
std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::ScoresPage& page);

}  // namespace qd::terminal
