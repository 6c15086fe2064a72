#include "store/database.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>
#include <utility>

#include "common/text.h"

namespace qd::store {
namespace {

namespace fs = std::filesystem;

constexpr int busyMilliseconds = 5000;
constexpr int briefMilliseconds = 50;

int LatestVersion() { return static_cast<int>(Migrations().size()); }

bool Exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

/// Lets one program at a time make, migrate or set aside the file.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder)
      : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    // A holder that has been suspended must not keep the game from starting.
    for (int waited = 0; waited < busyMilliseconds; ++waited) {
      if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
      usleep(1000);
    }
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
  }

 private:
  int descriptor_;
};

/// Closing normally folds the write-ahead log into the file, which alters it.
void KeepFileOnClose(SQLite::Database& sql, bool keep) {
  sqlite3_db_config(sql.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep ? 1 : 0, nullptr);
}

bool IsSound(SQLite::Database& sql) {
  if (SchemaVersion(sql) == 0) {
    return sql.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
  }
  return SchemaVersion(sql) > 0 &&
         sql.execAndGet("PRAGMA application_id").getInt() == applicationId &&
         sql.tableExists("games") && sql.tableExists("moves") && sql.tableExists("settings") &&
         sql.execAndGet("PRAGMA quick_check(1)").getString() == "ok";
}

std::string ImmutableUri(const std::string& path) {
  std::string uri = "file:";
  for (const unsigned char byte : path) uri += fmt::format("%{:02x}", byte);
  return uri + "?immutable=1";
}

bool TryCopy(SQLite::Database& into, const std::string& name, int flags) {
  try {
    SQLite::Database file(name, flags);
    KeepFileOnClose(file, true);
    // This reads the log without the shared-memory file, for which there may be no room.
    file.exec("PRAGMA locking_mode = EXCLUSIVE");
    if (SchemaVersion(file) > LatestVersion() || !IsSound(file)) return false;
    return SQLite::Backup(into, file).executeStep() == SQLITE_DONE;
  } catch (const SQLite::Exception&) {
    return false;
  }
}

}  // namespace

Database::Database(const std::string& folder, Warn warn)
    : path_(folder + "/" + databaseName), warn_(std::move(warn)) {
  try {
    OpenOnDisk(folder);
  } catch (const std::system_error& error) {
    OpenInMemory(true);
    WarnNotSaving(error.code().message());
  } catch (const SQLite::Exception& error) {
    OpenInMemory(true);
    WarnNotSaving(error.what());
  }
}

Database::~Database() = default;

void Database::Read(const Work& work) {
  SQLite::Transaction transaction(*sql_, SQLite::TransactionBehavior::DEFERRED);
  work(*sql_);
  transaction.commit();
}

void Database::Write(const Work& work) {
  // A deferred transaction that turns to writing can fail as busy without waiting at all.
  SQLite::Transaction transaction(*sql_, SQLite::TransactionBehavior::IMMEDIATE);
  if (SchemaVersion(*sql_) != LatestVersion()) {
    throw std::runtime_error("a newer version of Quadrille has upgraded the file");
  }
  work(*sql_);
  transaction.commit();
  failing_ = false;
}

bool Database::TryWrite(const Work& work) {
  if (failing_) sql_->setBusyTimeout(briefMilliseconds);
  try {
    Write(work);
  } catch (const std::exception& error) {
    failing_ = true;
    WarnNotSaving(error.what());
  }
  sql_->setBusyTimeout(busyMilliseconds);
  return !failing_;
}

void Database::OpenOnDisk(const std::string& folder) {
  fs::create_directories(folder);
  const FolderLock lock(folder);
  Found found = Open();
  if (found == Found::Damaged) {
    SetAside();
    found = Open();
  }
  if (found == Found::Usable) {
    onDisk_ = whole_ = true;
    return;
  }
  OpenInMemory(false);
  WarnNotSaving("it is from a newer version of Quadrille, and is left untouched");
}

Database::Found Database::Open() {
  const bool hadLog = Exists(path_ + "-wal");
  sql_ = std::make_unique<SQLite::Database>(path_, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                            busyMilliseconds);
  KeepFileOnClose(*sql_, hadLog);
  try {
    if (SchemaVersion(*sql_) > LatestVersion()) return Found::Newer;
    if (!IsSound(*sql_)) return Found::Damaged;
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    // A plain error here is a header or a schema that SQLite cannot make sense of.
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR) {
      return Found::Damaged;
    }
    throw;
  }
  KeepFileOnClose(*sql_, false);
  // In WAL mode only FULL syncs at every commit, so that a move outlasts a power cut.
  sql_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  Migrate(*sql_);
  return Found::Usable;
}

void Database::SetAside() {
  sql_.reset();
  std::string aside;
  for (int number = 1; aside.empty() || Exists(aside) || Exists(aside + "-wal"); ++number) {
    aside = fmt::format("{}.damaged-{}", path_, number);
  }
  for (const char* suffix : {"-wal", "-shm", "-journal", ""}) {
    if (Exists(path_ + suffix)) fs::rename(path_ + suffix, aside + suffix);
  }
  warn_(fmt::format("The saved games were damaged. The file is kept as {}, and a new one is begun.",
                    Printable(aside)));
}

void Database::OpenInMemory(bool copyFile) {
  sql_ = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
  whole_ =
      copyFile && (!Exists(path_) || TryCopy(*sql_, path_, SQLite::OPEN_READWRITE) ||
                   TryCopy(*sql_, ImmutableUri(path_), SQLite::OPEN_READONLY | SQLite::OPEN_URI));
  Migrate(*sql_);
}

void Database::WarnNotSaving(const std::string& cause) {
  if (std::exchange(warned_, true)) return;
  warn_(
      fmt::format("Games are not being saved. {} cannot be written: {}.", Printable(path_), cause));
}

}  // namespace qd::store
