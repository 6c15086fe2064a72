#pragma once

#include <map>

#include "app/host.h"

namespace qd::web {

/// Texts by the names of their files.
using FileTexts = std::map<std::string, std::string>;

/// A page has no folders. It reads what the player has handed it, and what it writes is downloaded.
class BrowserFiles : public app::Files {
 public:
  /// Makes a text readable, in place of the one before.
  void Hand(const std::string& file, std::string text) { handed_ = {{file, std::move(text)}}; }
  /// Gives that text away, for a job.
  FileTexts TakeHanded() { return std::exchange(handed_, {}); }
  FileTexts TakeDownloads() { return std::exchange(downloads_, {}); }

  std::string ShortName(const std::string& file) const override { return file; }
  bool Exists(const std::string& file) const override { return handed_.contains(file); }
  bool IsExport(const std::string& file) const override;
  void Read(const std::string& file, const std::function<bool(std::string_view)>& take,
            const store::Progress& progress) const override;
  void CheckWritable(const std::string& /*file*/) const override {}
  void Write(const std::string& file, std::string_view content) const override;
  std::optional<std::string> WriteGame(const std::string& file,
                                       std::string_view content) const override;
  /// These two throw std::logic_error: only a worker does them.
  std::optional<std::string> Export(store::Store& store, const std::string& file,
                                    const store::Progress& progress,
                                    CancelToken cancel) const override;
  store::Imported Import(store::Store& store, const std::string& file,
                         const store::Progress& progress, CancelToken cancel) const override;

 protected:
  const std::string& TextOf(const std::string& file) const { return handed_.at(file); }

 private:
  FileTexts handed_;
  mutable FileTexts downloads_;
};

}  // namespace qd::web
