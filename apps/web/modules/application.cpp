// The module that the page starts with.

#include <emscripten/bind.h>

#include "common/translate.h"
#include "web/modules/bindings.h"
#include "web/session/session.h"

namespace qd::web {
namespace {

using emscripten::val;

Records loaded;
std::optional<Session> session;

std::string Say(const std::string& sentence) { return Lookup(sentence.c_str()); }

std::string LanguageFor(const std::string& wishes) {
  const Translation* translation = Languages::BuiltIn().Find(wishes);
  return translation != nullptr ? std::string(translation->code) : "en";
}

void Load(const std::string& key, std::string text) { loaded[key] = std::move(text); }

void Open(const std::string& address, bool letterPaper, const val& measure,
          const val& chooseLanguage) {
  app::FrontEnd basis{.letterPaper = letterPaper, .languages = BuiltInChoice()};
  basis.languages.use = [chooseLanguage](std::string_view code) {
    chooseLanguage(std::string(code));
  };
  session.emplace(std::exchange(loaded, {}), address, std::move(basis),
                  [measure](std::string_view text, double size, int weight) {
                    return measure(std::string(text), size, weight).as<double>();
                  });
}

std::string Call(const std::string& name, const std::string& arguments) {
  return session.value().Call(name, arguments);
}

void HandFile(const std::string& file, std::string text) {
  session.value().HandFile(file, std::move(text));
}

val TakeErrand(int job) { return ToBytes(session.value().TakeErrand(job)); }
void Hear(int job, std::string progress) { session.value().Hear(job, std::move(progress)); }
void Finish(int job, std::string reply) { session.value().Finish(job, std::move(reply)); }

val WorkEarly(std::string errand, const val& report) {
  return ToBytes(RunEarlyErrand(std::move(errand), ReportTo(report)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(application) {
  emscripten::function("Say", Say);
  emscripten::function("LanguageFor", LanguageFor);
  emscripten::function("Load", Load);
  emscripten::function("Open", Open);
  emscripten::function("Call", Call);
  emscripten::function("HandFile", HandFile);
  emscripten::function("TakeErrand", TakeErrand);
  emscripten::function("Hear", Hear);
  emscripten::function("Finish", Finish);
  emscripten::function("Work", WorkEarly);
}

}  // namespace qd::web

namespace qd::embedded {

/// Only a lesson's practice draws on these puzzles, and that is a job for the other module.
std::string_view SudokuBank() { return {}; }

}  // namespace qd::embedded
