#pragma once

#include "web/host/record_tables.h"

namespace qd::web {

/// The store's place in a browser. IndexedDB answers later and the store asks now, so all records
/// are held in memory, and the page writes the changes before it shows them.
class RecordStorage : public store::Storage {
 public:
  explicit RecordStorage(Records records);

  const Records& All() const { return tables_.All(); }
  /// What was written since the last call.
  Changes TakeChanges() { return std::exchange(changes_, {}); }
  /// Writes what was changed in a copy.
  void Adopt(const Changes& changes);
  /// Hears whether the browser takes the changes.
  void SetSaving(bool saving) { saving_ = saving; }

  void Read(const Work& work) override { work(tables_); }
  void Write(const Work& work) override;
  bool TryWrite(const Work& work) override;
  void MoveSaved() override {}
  bool Saving() const override { return saving_; }
  bool Whole() const override { return tables_.AllReadable(); }
  /// Throws std::logic_error: only a worker imports.
  std::unique_ptr<std::iostream> OpenScratch() override;

 private:
  RecordTables tables_;
  Changes changes_;
  bool saving_ = true;
};

}  // namespace qd::web
