#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/catalogue.h"

namespace qd {

/// A `.po` file as it is built into a program.
struct Translation {
  /// The file's name, such as `de` or `zh_CN`.
  std::string_view code;
  /// The language's name for itself, if the file gives it.
  std::string_view title;
  /// Empty in the browser, which fetches only the one that it needs.
  std::string_view mo;
  Catalogue::PluralRule pluralRule;
};

/// A language that a player can choose.
struct Language {
  /// For UseLanguage, and for storing.
  std::string code;
  /// Its name for itself, such as "Deutsch".
  std::string title;
};

/// English, and some translations from it. One thread uses it.
class Languages {
 public:
  explicit Languages(std::vector<Translation> translations)
      : translations_(std::move(translations)) {}

  /// Those of the files in `po`. They last as long as the program.
  static const Languages& BuiltIn();

  /// English first.
  std::vector<Language> All() const;
  /// The translation for the first wish that can be met, or null for English. `wishes` is a list
  /// such as `de_AT.UTF-8:zh-Hans:en`. A wish gets its own country's translation if there is one,
  /// and otherwise any of its language.
  const Translation* Find(std::string_view wishes) const;
  /// The catalogue of that translation.
  const Catalogue* Choose(std::string_view wishes) const;

 private:
  const Translation* Closest(const std::string& wish) const;

  std::vector<Translation> translations_;
  /// By code. Each is read when it is first chosen, since a batch command starts in milliseconds.
  mutable std::map<std::string_view, Catalogue> catalogues_;
};

/// The wishes in `LANGUAGE`, and then in the first that is set of `LC_ALL`, `LC_MESSAGES` and
/// `LANG`. `LC_ALL=C` asks for English, whatever the others say.
std::string WishesOfEnvironment();

/// From now on every sentence is in the first of these languages that is built in. Without any
/// wishes, it takes those of the environment.
void UseLanguage(std::string_view wishes = {});

/// What a player's settings may choose from.
struct LanguageChoice {
  std::vector<Language> offered;
  /// Changes to the language of that code, or without one to the system's.
  std::function<void(std::string_view code)> use;
};

/// The languages that are built in, with UseLanguage. There is no choice if English is the only
/// one, or under `LC_ALL=C`.
LanguageChoice BuiltInChoice();

}  // namespace qd
