#pragma once

#include <vector>

#include "common/journal.h"

namespace qd::test {

/// A journal that keeps every record handed to it in a list of the test's.
template <typename Record>
class MemoryJournal final : public Journal<Record> {
 public:
  explicit MemoryJournal(std::vector<Record>& saved) : saved_(saved) {}

  void Save(const Record& record, std::size_t /*unchangedMoves*/) override {
    saved_.push_back(record);
  }
  std::string Id() const override { return "memory"; }

 private:
  std::vector<Record>& saved_;
};

}  // namespace qd::test
