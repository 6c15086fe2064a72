#include "web/host/browser_host.h"

#include "app/jobs/early_job.h"

namespace qd::web {

class BrowserHost::WorkerJob final : public app::RunningJob {
 public:
  WorkerJob(BrowserHost& host, int id) : host_(host), id_(id) { host_.jobs_[id] = this; }
  ~WorkerJob() override {
    host_.jobs_.erase(id_);
    std::erase_if(host_.orders_, [this](const Order& order) { return order.id == id_; });
  }

  app::JobProgress Progress() const override { return progress; }
  std::optional<app::JobResult> Take() override { return std::exchange(result, {}); }
  void Wait() override { throw std::logic_error("a page cannot wait for a worker"); }

  app::JobProgress progress;
  std::optional<app::JobResult> result;

 private:
  BrowserHost& host_;
  int id_;
};

BrowserHost::BrowserHost(Records records, std::string address)
    : BrowserHost(std::make_shared<RecordStorage>(std::move(records)),
                  std::make_unique<BrowserFiles>(), nullptr) {
  address_ = std::move(address);
}

BrowserHost::BrowserHost(std::shared_ptr<RecordStorage> storage,
                         std::unique_ptr<BrowserFiles> files, connect4::Engine* engine)
    : storage_(std::move(storage)), store_(storage_), files_(std::move(files)), engine_(engine) {}

std::vector<int> BrowserHost::Running() const {
  std::vector<int> ids;
  for (const auto& [id, job] : jobs_) ids.push_back(id);
  return ids;
}

void BrowserHost::Hear(int id, app::JobProgress progress) {
  if (!jobs_.contains(id)) return;
  jobs_[id]->progress = std::move(progress);
  Wake();
}

void BrowserHost::Finish(int id, Reply reply) {
  if (!jobs_.contains(id)) return;
  storage_->Adopt(reply.changes);
  for (const auto& [file, text] : reply.downloads) files_->Write(file, text);
  jobs_[id]->result = std::move(reply.result);
  Wake();
}

std::unique_ptr<app::RunningJob> BrowserHost::Start(app::JobRequest request) {
  Order order{.id = ++lastId_, .early = IsEarly(request), .needsBook = UsesEngine(request)};
  Records records = UsesStore(request) ? storage_->All() : Records();
  order.errand = Pack(Errand{std::move(request), files_->TakeHanded(), std::move(records)});
  orders_.push_back(std::move(order));
  return std::make_unique<WorkerJob>(*this, lastId_);
}

}  // namespace qd::web
