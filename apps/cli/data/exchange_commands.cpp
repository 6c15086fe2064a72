#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "cli/play/player_data.h"
#include "common/text.h"
#include "store/files.h"

namespace qd::cli {
namespace {

class ExportCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe("Write all games, scores and settings as JSON",
                     "quadrille export backup.json");
    options.Text("FILE", file_, "", "The file to write, or - for stdout");
    options.Require();
  }

  Exit Run() override {
    const std::string content = PlayerData().GetStore().Export();
    file_ == "-" ? Print(content) : store::WriteWholeFile(file_, content);
    return Exit::Done;
  }

 private:
  std::string file_;
};

class ImportCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe("Add what an exported file has that is not here yet",
                     "quadrille import backup.json");
    options.Text("FILE", file_, "", "The file to read, or - for stdin");
    options.Require();
    options.Json(json_);
  }

  Exit Run() override {
    PlayerData data;
    if (!data.GetStore().Saving()) throw std::runtime_error("nothing was imported");
    const store::Imported imported = ImportFile(data.GetStore(), file_, store::Purpose::Merge);
    Print(json_ ? JsonLine({{"added", imported.added}, {"known", imported.known}})
                : fmt::format("Imported {}; {} already here.\n", Counted(imported.added, "game"),
                              imported.known));
    return Exit::Done;
  }

 private:
  std::string file_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeExport() { return std::make_unique<ExportCommand>(); }
std::unique_ptr<Command> MakeImport() { return std::make_unique<ImportCommand>(); }

}  // namespace qd::cli
