#include "web/modules/bindings.h"

#include <emscripten/bind.h>

#include <map>

#include "languages/languages.h"

namespace qd::web {
namespace {

/// `mo` is the catalogue of the language of that code. English has none.
void Speak(const std::string& code, std::string mo) {
  static std::map<std::string, std::string> files;
  static std::map<std::string, Catalogue> catalogues;
  const Translation* translation = Languages::BuiltIn().Find(code);
  if (translation == nullptr) return UseCatalogue(nullptr);
  const std::string& file = files.try_emplace(code, std::move(mo)).first->second;
  UseCatalogue(&catalogues.try_emplace(code, file, translation->pluralRule, code).first->second);
}

}  // namespace

emscripten::val ToBytes(const std::string& bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return emscripten::val(emscripten::typed_memory_view(bytes.size(), data))
      .call<emscripten::val>("slice");
}

PackedReporter ReportTo(const emscripten::val& report) {
  return [report](const std::string& progress) { report(ToBytes(progress)); };
}

EMSCRIPTEN_BINDINGS(common) {
  // Emscripten invents a login name, which would become the first player's.
  unsetenv("USER");
  emscripten::function("Speak", Speak);
}

}  // namespace qd::web
