#include "web/host/record_storage.h"

#include <istream>
#include <stdexcept>

namespace qd::web {

RecordStorage::RecordStorage(Records records) {
  for (auto& [key, text] : records) tables_.Apply(key, std::move(text));
  tables_.TakeUndo();
}

void RecordStorage::Adopt(const Changes& changes) {
  Write([&](store::Transaction& /*transaction*/) {
    for (const auto& [key, text] : changes) tables_.Apply(key, text);
  });
}

void RecordStorage::Write(const Work& work) {
  try {
    work(tables_);
  } catch (...) {
    for (auto& [key, text] : tables_.TakeUndo()) tables_.Apply(key, std::move(text));
    tables_.TakeUndo();
    throw;
  }
  for (const auto& [key, before] : tables_.TakeUndo()) {
    const auto record = All().find(key);
    changes_[key] = record == All().end() ? std::nullopt : std::optional(record->second);
  }
}

bool RecordStorage::TryWrite(const Work& work) {
  Write(work);
  return true;
}

std::unique_ptr<std::iostream> RecordStorage::OpenScratch() {
  throw std::logic_error("only a worker imports");
}

}  // namespace qd::web
