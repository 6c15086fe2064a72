#pragma once

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <sched.h>

#include <algorithm>
#include <charconv>

#include "cli/command.h"
#include "cli/shield.h"
#include "common/lists.h"
#include "common/random.h"
#include "common/text.h"
#include "common/translate.h"

// Only for parser.cpp, since CLI11 is slow to compile.
namespace qd::cli {

inline constexpr int mostThreads = 256;

inline int UsableCores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
  return std::clamp(CPU_COUNT(&cores), 1, mostThreads);
}

/// Reads decimal only: CLI11's own conversion would take `010` for eight.
template <typename Value>
Value ReadNumber(const std::string& names, const std::string& text, Value least, Value most) {
  Value value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end || !(value >= least && value <= most)) {
    throw UsageError(Tr("{option} takes a number from {least} to {most}, not {text}",
                        Arg("option", Split(names, ',').front()), Arg("least", least),
                        Arg("most", most), Arg("text", Quoted(text))));
  }
  return value;
}

/// The choice that a text names, in either case.
inline std::string ReadChoice(const std::string& names, std::string_view text,
                              const std::vector<std::string>& choices) {
  std::string word = Lowercase(text);
  if (std::find(choices.begin(), choices.end(), word) != choices.end()) return word;
  throw UsageError(Tr("{option} takes {choices}, not {text}",
                      Arg("option", Split(names, ',').front()), Arg("choices", OrList(choices)),
                      Arg("text", Quoted(text))));
}

inline std::string ExampleText(std::string_view commandLine) {
  return fmt::format("{}\n  {}", Tr("Example:"), commandLine);
}

/// Hands the options that a command declares to CLI11.
class AppOptions final : public Options {
 public:
  explicit AppOptions(CLI::App& app) : app_(app) {}

  void Describe(const std::string& summary, const std::string& example) override {
    app_.description(summary);
    app_.footer(ExampleText(example));
  }

  void Flag(const std::string& names, bool& value, const std::string& help) override {
    last_ = app_.add_flag_callback(names, [&value] { value = true; }, help);
  }

  void Text(const std::string& names, std::string& value, const std::string& valueName,
            const std::string& help) override {
    Add(names, valueName, help, [=, &value](const std::string& text) {
      if (text.empty() && valueName != "TEXT")
        throw UsageError(Tr("{option} is empty", Arg("option", Split(names, ',').back())));
      value = text;
    });
  }

  void Texts(const std::string& name, std::vector<std::string>& values,
             const std::string& help) override {
    const auto read = [&values](const std::vector<std::string>& words) {
      std::ranges::transform(words, std::back_inserter(values), Unshielded);
    };
    last_ = app_.add_option_function<std::vector<std::string>>(name, read, help)->type_name("");
  }

  void Choice(const std::string& names, std::string& value, const std::vector<std::string>& choices,
              const std::string& help) override {
    Add(names, "WORD", WithChoices(help, choices),
        [=, &value](const std::string& text) { value = ReadChoice(names, text, choices); });
  }

  void Choices(const std::string& names, std::vector<std::string>& values,
               const std::vector<std::string>& choices, const std::string& help) override {
    Add(names, "WORD,WORD", WithChoices(help, choices), [=, &values](const std::string& text) {
      for (const std::string_view word : Split(text, ',')) {
        values.push_back(ReadChoice(names, Trim(word), choices));
      }
    });
  }

  void Number(const std::string& names, std::int64_t& value, std::int64_t least, std::int64_t most,
              const std::string& help) override {
    AddNumber(names, "N", value, least, most, help);
  }

  void Seconds(const std::string& names, double& value, const std::string& help) override {
    AddNumber(names, "SECONDS", value, 0.001, 1e6, help);
  }

  void Seed(std::uint64_t& value) override {
    value = Random::FreshSeed();
    AddNumber<std::uint64_t>("--seed", "N", value, 0, UINT64_MAX,
                             Tr("Make random choices repeatable"));
  }

  void Threads(int& value) override {
    value = UsableCores();
    AddNumber("--threads", "N", value, 1, mostThreads,
              Tr("Use this many threads (default: all cores)"));
  }

  void Json(bool& value) override { Flag("--json", value, Tr("Print one JSON object a line")); }

  void Require() override { last_->required(); }

  void Notice(bool& given) override {
    last_->each([&given](const std::string& /*text*/) { given = true; });
  }

 private:
  static std::string WithChoices(const std::string& help, const std::vector<std::string>& choices) {
    return Tr("{help}: {choices}", Arg("help", help), Arg("choices", OrList(choices)));
  }

  void Add(const std::string& names, const std::string& valueName, const std::string& help,
           const std::function<void(const std::string&)>& read) {
    last_ = app_.add_option_function<std::string>(
        names, [read](const std::string& word) { read(Unshielded(word)); }, help);
    last_->type_name(names.starts_with('-') ? valueName : "");
  }

  template <typename Value>
  void AddNumber(const std::string& names, const std::string& valueName, Value& value, Value least,
                 Value most, const std::string& help) {
    Add(names, valueName, help,
        [=, &value](const std::string& text) { value = ReadNumber(names, text, least, most); });
  }

  CLI::App& app_;
  CLI::Option* last_ = nullptr;
};

}  // namespace qd::cli
