#include "common/catalogue.h"

#include <atomic>
#include <cstring>
#include <stdexcept>
#include <string>

namespace qd {
namespace {

/// How a `.mo` file starts. Each table has a MoString for every entry.
struct MoHeader {
  std::uint32_t magic;
  std::uint32_t revision;
  std::uint32_t entries;
  std::uint32_t englishTable;
  std::uint32_t translationTable;
};

struct MoString {
  /// Without the last zero byte.
  std::uint32_t length;
  std::uint32_t offset;
};

constexpr std::uint32_t moMagic = 0x950412de;
constexpr char afterContext = '\x04';

std::atomic<const Catalogue*> catalogueInUse = nullptr;

std::string_view BytesAt(std::string_view mo, std::uint64_t offset, std::uint64_t size) {
  if (offset + size > mo.size()) throw std::invalid_argument("the catalogue is cut short");
  return mo.substr(offset, size);
}

template <typename Record>
Record RecordAt(std::string_view mo, std::uint64_t offset) {
  Record record;
  std::memcpy(&record, BytesAt(mo, offset, sizeof record).data(), sizeof record);
  return record;
}

std::string_view FormsAt(std::string_view mo, std::uint32_t table, std::uint64_t entry) {
  const auto place = RecordAt<MoString>(mo, table + entry * sizeof(MoString));
  const std::string_view forms = BytesAt(mo, place.offset, std::uint64_t{place.length} + 1);
  if (forms.back() != '\0') throw std::invalid_argument("the catalogue has an entry without end");
  return forms;
}

}  // namespace

Catalogue::Catalogue(std::string_view mo, PluralRule pluralRule, std::string_view language)
    : pluralRule_(pluralRule), language_(language) {
  const auto header = RecordAt<MoHeader>(mo, 0);
  if (header.magic != moMagic) throw std::invalid_argument("the catalogue is no .mo file");
  for (std::uint32_t entry = 0; entry < header.entries; ++entry) {
    const std::string_view english = FormsAt(mo, header.englishTable, entry);
    const std::string_view singular = english.substr(0, english.find('\0'));
    // The entry for the empty text describes the file.
    if (!singular.empty()) entries_[singular] = FormsAt(mo, header.translationTable, entry);
  }
}

const char* Catalogue::Find(std::string_view english) const {
  const auto entry = entries_.find(english);
  return entry == entries_.end() ? nullptr : entry->second.data();
}

const char* Catalogue::Find(std::string_view context, std::string_view english) const {
  return Find(std::string(context).append(1, afterContext).append(english));
}

const char* Catalogue::Find(std::string_view english, std::int64_t count) const {
  const auto entry = entries_.find(english);
  if (entry == entries_.end()) return nullptr;
  const auto bits = static_cast<std::uint64_t>(count);
  std::string_view forms = entry->second;
  for (int before = pluralRule_(count < 0 ? -bits : bits); before > 0; --before) {
    forms.remove_prefix(forms.find('\0') + 1);
  }
  return forms.empty() || forms.front() == '\0' ? nullptr : forms.data();
}

void UseCatalogue(const Catalogue* catalogue) { catalogueInUse = catalogue; }

const Catalogue* CatalogueInUse() { return catalogueInUse; }

}  // namespace qd
