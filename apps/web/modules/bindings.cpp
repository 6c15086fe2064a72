#include "web/modules/bindings.h"

#include <emscripten/bind.h>

#include "languages/languages.h"

namespace qd::web {
namespace {

void Speak(const std::string& wishes) { UseLanguage(wishes); }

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
