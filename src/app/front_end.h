#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "common/clock.h"
#include "common/date.h"
#include "common/random.h"
#include "languages/languages.h"

namespace qd::scene {
struct Page;
}

namespace qd::app {

/// A file that the player is to name.
struct FileWish {
  enum class Purpose : std::uint8_t { Open, Save };

  Purpose purpose = Purpose::Open;
  std::string title;
  /// A name to propose for a new file.
  std::string name;
};

/// Who shows the application, and what it can do for it. Actions that need an empty function are
/// not offered. The functions are called in the middle of an action, so they answer later.
struct FrontEnd {
  /// Such as `desktop`. Settings whose keys start with another's name are not offered.
  std::string name;
  /// Puts text on the clipboard.
  std::function<void(const std::string& text)> copy;
  /// Offers a link to other programs. Without it, a link is copied.
  std::function<void(const std::string& link)> share;
  /// Asks for the clipboard's text, which is to come as the argument of `paste.text`.
  std::function<void()> paste;
  /// Asks for a file, which is to come as the argument of `file.chosen`, once the player has agreed
  /// to replace one that exists. Without it the application asks in a form.
  std::function<void(const FileWish& wish)> chooseFile;
  /// Lets the player choose a printer, and sends it the finished pages.
  std::function<void(std::shared_ptr<const std::vector<scene::Page>> pages)> print;
  /// Whether the player's country prints on Letter paper rather than A4.
  bool letterPaper = false;
  /// Without any, the settings do not offer one. If a change comes later, call App::Poll.
  LanguageChoice languages;

  // Tests set these.
  TimeSource now = SteadyNow;
  std::function<Date()> today = Date::Today;
  std::uint64_t seed = Random::FreshSeed();
};

}  // namespace qd::app
