#include <utility>

#include "cli/commands.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "cli/sudoku/input.h"
#include "cli/sudoku/records.h"
#include "common/translate.h"
#include "sudoku/formats/variant_record.h"
#include "sudoku/formats/writer.h"

namespace qd::cli {
namespace {

class ConvertCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Write puzzles in another format, without solving them"),
                     "quadrille sudoku convert collection.opensudoku --to sdm");
    DeclareInputs(options, inputs_);
    options.Choice("--to", format_,
                   NamesOf(sudoku::OutputFormats(), [](const auto& one) { return one.name; }),
                   Tr("The format to write"));
    options.Require();
    options.Number("--threads", threads_, 1, INT32_MAX,
                   Tr("Has no effect: one thread does the reading"));
    options.Json(json_);
  }

  Exit Run() override {
    const sudoku::OutputFormat& format = sudoku::OutputFormatNamed(format_);
    if (json_) return RunAsJson(format);
    std::string text(format.header);
    const auto flush = [&] {
      Print(text);
      text.clear();
    };
    bool first = true;
    const auto write = [&](const sudoku::Record& record) {
      if (!std::exchange(first, false)) text += format.separator;
      text += record.error.empty() ? Written(format, record) : std::string(format.badRecord);
      if (text.size() >= flushBytes) flush();
    };
    const Exit exit = ForEachRecord(inputs_, write, flush, Judge(format));
    text += format.footer;
    flush();
    return exit;
  }

 private:
  static constexpr std::size_t flushBytes = std::size_t{64} << 10;

  static VariantJudge Judge(const sudoku::OutputFormat& format) {
    return [&format](const sudoku::variants::Puzzle& puzzle) {
      if (format.writeVariant != nullptr && !format.writeVariant(puzzle).empty())
        return std::string();
      return Tr("the format '{format}' cannot carry this puzzle's rules ({rules}); 'fpuzzles' can",
                Arg("format", format.name), Arg("rules", sudoku::DescribeRules(puzzle.rules)));
    };
  }

  static std::string Written(const sudoku::OutputFormat& format, const sudoku::Record& record) {
    const bool whole = record.variant && format.writeVariant != nullptr;
    const std::string text = whole ? format.writeVariant(*record.variant) : "";
    return text.empty() ? format.write(record.position) : text;
  }

  /// Each puzzle's text is a whole file of the format.
  Exit RunAsJson(const sudoku::OutputFormat& format) const {
    const auto write = [&](const sudoku::Record& record) {
      if (!record.error.empty()) return Print("{\"error\": \"invalid\"}\n");
      const std::string givens = record.variant ? sudoku::variants::ToLine(record.variant->givens)
                                                : record.position.givens.ToLine();
      const std::string text =
          fmt::format("{}{}{}", format.header, Written(format, record), format.footer);
      Print(JsonLine({{"puzzle", givens}, {"text", text}}));
    };
    return ForEachRecord(inputs_, write, {}, Judge(format));
  }

  std::vector<std::string> inputs_;
  std::string format_;
  std::int64_t threads_ = 1;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeSudokuConvert() { return std::make_unique<ConvertCommand>(); }

}  // namespace qd::cli
