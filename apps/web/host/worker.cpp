#include "web/host/worker.h"

#include <sstream>

#include "app/jobs/early_job.h"
#include "common/text.h"
#include "common/translate.h"
#include "web/host/browser_host.h"

namespace qd::web {
namespace {

class ImportingStorage final : public RecordStorage {
 public:
  using RecordStorage::RecordStorage;

  std::unique_ptr<std::iostream> OpenScratch() override {
    return std::make_unique<std::stringstream>();
  }
};

class ExchangingFiles final : public BrowserFiles {
 public:
  std::optional<std::string> Export(store::Store& store, const std::string& file,
                                    const store::Progress& progress,
                                    CancelToken cancel) const override {
    std::ostringstream text;
    try {
      store.GetExchange().Export(text, progress, cancel);
    } catch (const store::IncompleteExport& error) {
      Write(file, text.view());
      throw store::IncompleteExport(Tr("{cause}. The other games are in {file}",
                                       Arg("cause", error.what()), Arg("file", Printable(file))));
    }
    return WriteGame(file, text.view());
  }

  store::Imported Import(store::Store& store, const std::string& file,
                         const store::Progress& progress, CancelToken cancel) const override {
    std::istringstream input(TextOf(file));
    return store.GetExchange().Import(input, store::Purpose::Play, std::ssize(TextOf(file)),
                                      progress, cancel);
  }
};

std::string RunOn(BrowserHost& host, Errand errand, decltype(&app::RunJob) run,
                  const PackedReporter& report) {
  for (auto& [file, text] : errand.files) host.Files().Hand(file, std::move(text));
  app::ProgressPace pace;
  const auto pass = [&](const app::JobProgress& progress) {
    if (pace.IsNews(progress)) report(Pack(progress));
  };
  app::JobResult result = run(errand.request, host, pass, {});
  return Pack(Reply{std::move(result), host.Files().TakeDownloads(), host.Storage().TakeChanges()});
}

}  // namespace

std::string RunEarlyErrand(std::string errand, const PackedReporter& report) {
  BrowserHost host({}, {});
  return RunOn(host, UnpackErrand(std::move(errand)), app::RunEarlyJob, report);
}

std::string RunErrand(std::string errand, connect4::Engine& engine, const PackedReporter& report) {
  Errand unpacked = UnpackErrand(std::move(errand));
  BrowserHost host(std::make_shared<ImportingStorage>(std::move(unpacked.records)),
                   std::make_unique<ExchangingFiles>(), &engine);
  return RunOn(host, std::move(unpacked), app::RunJob, report);
}

}  // namespace qd::web
