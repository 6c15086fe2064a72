#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/jobs/job.h"
#include "store/store.h"

namespace qd::app {

/// The player's files. A file is whatever text the front end or the player named it by. A failure
/// throws std::runtime_error, which names the file.
class Files {
 public:
  virtual ~Files() = default;

  /// What to call it in a heading.
  virtual std::string ShortName(const std::string& file) const = 0;
  virtual bool Exists(const std::string& file) const = 0;
  /// Whether it holds saved games, rather than puzzles or anything else.
  virtual bool IsExport(const std::string& file) const = 0;
  /// Hands out its bytes, until `take` returns false.
  virtual void Read(const std::string& file, const std::function<bool(std::string_view)>& take,
                    const store::Progress& progress) const = 0;
  /// Fails now if a write is bound to fail later.
  virtual void CheckWritable(const std::string& file) const = 0;
  /// Writes it whole or not at all.
  virtual void Write(const std::string& file, std::string_view content) const = 0;
  /// These two return the name under which an earlier export with other games was kept.
  virtual std::optional<std::string> WriteGame(const std::string& file,
                                               std::string_view content) const = 0;
  virtual std::optional<std::string> Export(store::Store& store, const std::string& file,
                                            const store::Progress& progress,
                                            CancelToken cancel) const = 0;
  virtual store::Imported Import(store::Store& store, const std::string& file,
                                 const store::Progress& progress, CancelToken cancel) const = 0;
};

/// A job under way. Destroying it stops the job, and waits for that.
class RunningJob {
 public:
  virtual ~RunningJob() = default;

  virtual JobProgress Progress() const = 0;
  /// The result, once, if the job has ended.
  virtual std::optional<JobResult> Take() = 0;
  /// Blocks until Take has it.
  virtual void Wait() = 0;
};

using PdfMaker = decltype(&sudoku::BookletPdf);

/// The platform under the application: where games are kept, and where long work runs.
class Host {
 public:
  virtual ~Host() = default;

  virtual store::Store& GetStore() = 0;
  /// What the store has reported since the last call.
  virtual std::vector<store::Trouble> TakeTroubles() = 0;
  virtual const Files& GetFiles() const = 0;
  /// For one job at a time. It is faster for being kept from one to the next.
  virtual connect4::Engine& GetEngine() = 0;
  /// Runs RunJob away from the interface, and wakes the front end when there is news.
  virtual std::unique_ptr<RunningJob> Start(JobRequest request) = 0;
  /// Prompts the front end, from any thread, to call App::Poll.
  virtual void Wake() = 0;
  /// Where the browser's front end is published, for links. Empty if that is not known.
  virtual std::string PageAddress() const = 0;
  /// Null where no PDF can be written.
  virtual PdfMaker GetPdfMaker() const = 0;
};

}  // namespace qd::app
