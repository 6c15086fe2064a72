#include "host/native_host.h"

#include <mutex>

#include "common/task.h"
#include "host/native_files.h"

namespace qd::host {
namespace {

/// A job on a thread of its own.
class ThreadJob final : public app::RunningJob {
 public:
  ThreadJob(app::Host& host, app::JobRequest request) : task_([&host] { host.Wake(); }) {
    task_.Start([this, &host, request = std::move(request)](CancelToken cancel) {
      const auto report = [this, &host](const app::JobProgress& progress) {
        {
          const std::lock_guard lock(mutex_);
          progress_ = progress;
        }
        if (pace_.IsNews(progress)) host.Wake();
      };
      return RunJob(request, host, report, cancel);
    });
  }

  app::JobProgress Progress() const override {
    const std::lock_guard lock(mutex_);
    return progress_;
  }

  std::optional<app::JobResult> Take() override { return task_.Take(); }
  void Wait() override { task_.Wait(); }

 private:
  mutable std::mutex mutex_;
  app::JobProgress progress_;
  app::ProgressPace pace_;
  // Last, so that the thread stops before anything that it uses goes.
  Task<app::JobResult> task_;
};

}  // namespace

class NativeHost::Parts final : public app::Host {
 public:
  explicit Parts(const std::string& folder)
      : store_(folder, [this](const store::Trouble& trouble) { Report(trouble); }) {}

  store::Store& GetStore() override { return store_; }
  connect4::Engine& GetEngine() override { return engine_; }
  const app::Files& GetFiles() const override { return files_; }

  std::vector<store::Trouble> TakeTroubles() override {
    const std::lock_guard lock(mutex_);
    return std::exchange(troubles_, {});
  }

  std::unique_ptr<app::RunningJob> Start(app::JobRequest request) override {
    return std::make_unique<ThreadJob>(*this, std::move(request));
  }

  void Wake() override {
    const std::lock_guard lock(mutex_);
    if (wake_) wake_();
  }

  std::string PageAddress() const override { return QUADRILLE_PAGE_ADDRESS; }
  app::PdfMaker GetPdfMaker() const override { return sudoku::BookletPdf; }

  void OnWake(std::function<void()> wake) {
    const std::lock_guard lock(mutex_);
    wake_ = std::move(wake);
  }

 private:
  void Report(const store::Trouble& trouble) {
    const std::lock_guard lock(mutex_);
    troubles_.push_back(trouble);
    if (wake_) wake_();
  }

  std::mutex mutex_;
  std::function<void()> wake_;
  std::vector<store::Trouble> troubles_;
  NativeFiles files_;
  connect4::Engine engine_;
  store::Store store_;
};

std::string DefaultDataFolder() { return store::Store::DefaultFolder(); }

NativeHost::NativeHost(const std::string& dataFolder)
    : parts_(std::make_unique<Parts>(dataFolder)) {}

NativeHost::~NativeHost() { OnWake({}); }

void NativeHost::OnWake(std::function<void()> wake) { parts_->OnWake(std::move(wake)); }

app::Host& NativeHost::Get() { return *parts_; }

}  // namespace qd::host
