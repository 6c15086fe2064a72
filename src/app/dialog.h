#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/action.h"
#include "sudoku/scene/thumbnail.h"

namespace qd::scene {
struct Page;
}

namespace qd::app {

/// One of the values that a field can take.
struct FieldChoice {
  std::string value;
  std::string title;

  bool operator==(const FieldChoice&) const = default;
};

/// A part of a form. SetField changes it.
struct Field {
  enum class Kind : std::uint8_t { Switch, Choice, Number, Text };

  Kind kind = Kind::Text;
  std::string key;
  std::string label;
  /// `on` or `off`; a choice's value; a number in digits; or someone's own text.
  std::string value;
  std::vector<FieldChoice> choices;
  /// The range of a number. For a text, `most` is its greatest length in bytes.
  int least = 0;
  int most = 0;
  /// A line of explanation; often empty.
  std::string detail;
  /// The heading over this field and the next ones that have the same; often empty.
  std::string section;
  bool enabled = true;

  bool operator==(const Field&) const = default;
};

/// A line of a list to choose from.
struct Option {
  /// Its title may be someone's own text. Its usage is a word for it, such as `hard`.
  Offer offer;
  /// A small picture of a board, if that would help.
  std::optional<sudoku::Thumbnail> thumbnail;
  /// A larger, square one, for a gallery.
  std::shared_ptr<const scene::Page> picture;

  bool operator==(const Option&) const = default;
};

/// What stands over the page until it is answered. `dialog.close` always ends it, and does nothing
/// else. While its serial stays the same only values change, never which parts it has.
struct Dialog {
  enum class Kind : std::uint8_t { Notice, Question, Choice, Form, Progress };

  Kind kind = Kind::Notice;
  /// For a front end that dresses some dialogs specially: `victory`, `levels`, `kinds`, `sets`,
  /// `colour`, `first-colour`, `players`, `bookmarks`, `views`, `settings`, `setup`, `print`,
  /// `worksheets`, `opening`, `trouble`.
  std::string name;
  std::string title;
  /// Paragraphs, a line each. It may hold someone's own text.
  std::string text;
  /// What line-by-line play prints instead of the text, as in Message.
  std::string forPrograms;
  std::vector<Option> options;
  /// The option to start on, and the caption of a button that takes the current one.
  int preferred = 0;
  std::string chooseLabel;
  std::vector<Field> fields;
  /// The last is the main one, unless there are options.
  std::vector<Offer> buttons;
  /// Why the last value or button was refused.
  std::string error;
  /// A page like the first that the form would print.
  std::shared_ptr<const scene::Page> preview;
  /// How far the work has come. A total of 0 means that nobody knows.
  std::int64_t done = 0;
  std::int64_t total = 0;
  int serial = 0;

  bool operator==(const Dialog&) const = default;
};

}  // namespace qd::app
