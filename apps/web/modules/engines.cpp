// The module that does every job, in a worker.

#include <emscripten/bind.h>

#include <stdexcept>

#include "connect4/engine/engine.h"
#include "web/modules/bindings.h"

namespace qd::web {
namespace {

/// A module's memory never shrinks, and the whole page is to stay under 256 MB.
constexpr int tableMib = 64;

std::string book;

void SetBook(std::string bytes) { book = std::move(bytes); }

emscripten::val WorkAny(std::string errand, const emscripten::val& report) {
  static connect4::Engine engine({.memoryMib = tableMib});
  return ToBytes(RunErrand(std::move(errand), engine, ReportTo(report)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(engines) {
  emscripten::function("SetBook", SetBook);
  emscripten::function("Work", WorkAny);
}

}  // namespace qd::web

namespace qd::embedded {

/// The engine asks only once, and without the book it would take minutes over an opening.
std::string_view Connect4Book() {
  if (web::book.empty()) throw std::logic_error("this job's order lacks needsBook");
  return web::book;
}

}  // namespace qd::embedded
