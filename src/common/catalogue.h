#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

namespace qd {

/// The translations of one language, as gettext's `msgfmt` compiles them.
///
/// The C library's own gettext is not used: it translates only under a locale that is installed,
/// and only from files in a folder known beforehand.
class Catalogue {
 public:
  /// Which of an entry's forms goes with a count.
  using PluralRule = int (*)(std::uint64_t count);

  /// `mo` must outlive the catalogue. Throws std::invalid_argument if it is no whole `.mo` file.
  Catalogue(std::string_view mo, PluralRule pluralRule, std::string_view language = {});

  /// Such as `zh_CN`. Fonts are chosen by it, since languages give one character different shapes.
  const std::string& Language() const { return language_; }

  /// The translation, or null if there is none.
  const char* Find(std::string_view english) const;
  const char* Find(std::string_view context, std::string_view english) const;
  /// The same for the form that goes with a count. `english` is the singular.
  const char* Find(std::string_view english, std::int64_t count) const;

 private:
  /// Each translation's forms, with a zero byte after every one.
  std::unordered_map<std::string_view, std::string_view> entries_;
  PluralRule pluralRule_;
  std::string language_;
};

/// Makes Tr answer from this catalogue on every thread, or in English if it is null. Since a thread
/// may be in the middle of a sentence, a catalogue that was once in use must not be destroyed.
void UseCatalogue(const Catalogue* catalogue);

/// What UseCatalogue was last given.
const Catalogue* CatalogueInUse();

}  // namespace qd
