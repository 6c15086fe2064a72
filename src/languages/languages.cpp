#include "languages/languages.h"

#include <algorithm>
#include <cstdlib>

#include "common/text.h"
#include "common/translate.h"

namespace qd {

namespace embedded {
std::vector<Translation> Translations();
}  // namespace embedded

namespace {

constexpr std::string_view english = "en";

// Translators: the name of your own language, in that language, for the list in the settings.
constexpr Phrase ownName = MsgIn("this language", "English");

/// One spelling for `de_AT.UTF-8`, `de_AT@euro` and `de-at`.
std::string FoldedCode(std::string_view code) {
  std::string folded = Lowercase(Trim(code.substr(0, code.find_first_of(".@"))));
  std::replace(folded.begin(), folded.end(), '-', '_');
  return folded;
}

std::string WithoutCountry(const std::string& code) { return code.substr(0, code.find('_')); }

std::string Variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool EnvironmentDemandsEnglish() {
  return Variable("LC_ALL") == "C" || Variable("LC_ALL") == "POSIX";
}

}  // namespace

const Languages& Languages::BuiltIn() {
  // Never destroyed, since a thread may still be wording something as the program ends.
  static const Languages& builtIn = *new Languages(embedded::Translations());
  return builtIn;
}

std::vector<Language> Languages::All() const {
  std::vector<Language> all = {{std::string(english), ownName.text}};
  for (const Translation& each : translations_) {
    all.push_back(
        {std::string(each.code), std::string(each.title.empty() ? each.code : each.title)});
  }
  return all;
}

const Translation* Languages::Find(std::string_view wishes) const {
  for (const std::string_view each : Split(wishes, ':')) {
    const std::string wish = FoldedCode(each);
    if (WithoutCountry(wish) == english) return nullptr;
    if (const Translation* closest = Closest(wish)) return closest;
  }
  return nullptr;
}

const Catalogue* Languages::Choose(std::string_view wishes) const {
  const Translation* found = Find(wishes);
  if (found == nullptr) return nullptr;
  const auto& [code, title, mo, pluralRule] = *found;
  return &catalogues_.try_emplace(code, mo, pluralRule, code).first->second;
}

const Translation* Languages::Closest(const std::string& wish) const {
  const Translation* closest = nullptr;
  for (const Translation& each : translations_) {
    const std::string code = FoldedCode(each.code);
    if (code == wish) return &each;
    if (WithoutCountry(code) != WithoutCountry(wish)) continue;
    if (closest == nullptr || code == WithoutCountry(code)) closest = &each;
  }
  return closest;
}

std::string WishesOfEnvironment() {
  if (EnvironmentDemandsEnglish()) return std::string(english);
  std::string locale = Variable("LC_ALL");
  if (locale.empty()) locale = Variable("LC_MESSAGES");
  if (locale.empty()) locale = Variable("LANG");
  return Variable("LANGUAGE") + ':' + locale;
}

void UseLanguage(std::string_view wishes) {
  UseCatalogue(
      Languages::BuiltIn().Choose(wishes.empty() ? WishesOfEnvironment() : std::string(wishes)));
}

LanguageChoice BuiltInChoice() {
  std::vector<Language> all = Languages::BuiltIn().All();
  if (all.size() == 1 || EnvironmentDemandsEnglish()) return {};
  return {std::move(all), UseLanguage};
}

}  // namespace qd
