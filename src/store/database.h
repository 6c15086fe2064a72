#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "store/schema.h"

namespace qd::store {

/// The file in the data folder. Its log and any damaged ones have names that start the same.
inline constexpr const char* databaseName = "quadrille.db";

/// The database file, and all that can go wrong with it. Where the file cannot be used, a
/// database in memory stands in, so that everything above works the same.
class Database {
 public:
  using Warn = std::function<void(const std::string& message)>;
  using Work = std::function<void(SQLite::Database& sql)>;

  Database(const std::string& folder, Warn warn);
  ~Database();

  /// Runs queries on one consistent state.
  void Read(const Work& work);
  /// Makes changes, all or none, and returns once they are on the disk. Throws on failure.
  void Write(const Work& work);
  /// The same, but a failure gives false and, the first time, a warning. After a failure it hardly
  /// waits for another program's write.
  bool TryWrite(const Work& work);
  /// Notes that a move was saved, so that the next failure is news again.
  void Recovered() { warned_ = warned_ && !onDisk_; }

  /// Gives the player a warning.
  void Tell(const std::string& message) const { warn_(message); }

  /// Whether the latest change reached the disk.
  bool Saving() const { return onDisk_ && !failing_; }
  /// Whether it holds what the player has stored, rather than an empty stand-in.
  bool Whole() const { return whole_; }

 private:
  enum class Found : std::uint8_t { Usable, Damaged, Newer };

  void OpenOnDisk(const std::string& folder);
  Found Open();
  void SetAside();
  void OpenInMemory(bool copyFile);
  void WarnNotSaving(const std::string& cause);

  std::string path_;
  Warn warn_;
  std::unique_ptr<SQLite::Database> sql_;
  bool onDisk_ = false;
  bool whole_ = false;
  bool failing_ = false;
  bool warned_ = false;
};

}  // namespace qd::store
