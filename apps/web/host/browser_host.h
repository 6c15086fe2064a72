#pragma once

#include "app/host.h"
#include "web/host/errand.h"
#include "web/host/record_storage.h"

namespace qd::web {

/// A job that the page is to give to a worker.
struct Order {
  int id = 0;
  /// Whether the application's own module can do it, so that no other need be fetched.
  bool early = false;
  bool needsBook = false;
  /// An Errand, packed.
  std::string errand;
};

/// The platform under the application in a browser. It does nothing by itself: the page takes what
/// is to be stored, started and ended, and brings back what came of it.
class BrowserHost final : public app::Host {
 public:
  /// The page's. `address` is its own, for links.
  BrowserHost(Records records, std::string address);
  /// That of a worker, with the engine that it keeps from job to job.
  BrowserHost(std::shared_ptr<RecordStorage> storage, std::unique_ptr<BrowserFiles> files,
              connect4::Engine* engine);

  RecordStorage& Storage() { return *storage_; }
  BrowserFiles& Files() { return *files_; }
  void Report(store::Trouble trouble) { troubles_.push_back(std::move(trouble)); }

  std::vector<Order> TakeOrders() { return std::exchange(orders_, {}); }
  /// The jobs that are still wanted. The workers of any others are to be ended.
  std::vector<int> Running() const;
  void Hear(int id, app::JobProgress progress);
  void Finish(int id, Reply reply);
  /// Whether App::Poll is due.
  bool TakeWake() { return std::exchange(woken_, false); }

  store::Store& GetStore() override { return store_; }
  std::vector<store::Trouble> TakeTroubles() override { return std::exchange(troubles_, {}); }
  const app::Files& GetFiles() const override { return *files_; }
  connect4::Engine& GetEngine() override { return *engine_; }
  std::unique_ptr<app::RunningJob> Start(app::JobRequest request) override;
  void Wake() override { woken_ = true; }
  std::string PageAddress() const override { return address_; }
  /// The browser's own dialog for printing saves a PDF.
  app::PdfMaker GetPdfMaker() const override { return nullptr; }

 private:
  class WorkerJob;

  std::shared_ptr<RecordStorage> storage_;
  store::Store store_;
  std::unique_ptr<BrowserFiles> files_;
  std::string address_;
  connect4::Engine* engine_;
  std::vector<store::Trouble> troubles_;
  std::vector<Order> orders_;
  std::map<int, WorkerJob*> jobs_;
  int lastId_ = 0;
  bool woken_ = false;
};

}  // namespace qd::web
