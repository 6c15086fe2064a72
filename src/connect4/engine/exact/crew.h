#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace qd::connect4 {

/// Which positions the threads of one search are inside, so that they share the work out. The first
/// move of a position most often settles it, so threads join each other there; once it has failed
/// all the others will be needed, so there they spread out. A wrong answer costs only time.
class Crew {
 public:
  enum class Task : std::uint8_t { None, FirstMove, LaterMove };

  /// Marks a position as being searched, for as long as it lives.
  class Mark {
   public:
    Mark(Crew& crew, std::uint64_t hash, Task task) : slot_(crew.SlotOf(hash)) {
      slot_.store((hash & ~taskMask) | static_cast<std::uint64_t>(task), std::memory_order_relaxed);
    }
    Mark(const Mark&) = delete;
    Mark& operator=(const Mark&) = delete;
    ~Mark() { slot_.store(0, std::memory_order_relaxed); }

   private:
    std::atomic<std::uint64_t>& slot_;
  };

  /// As what some thread is searching the position with this hash.
  Task TaskOf(std::uint64_t hash) {
    const std::uint64_t difference =
        SlotOf(hash).load(std::memory_order_relaxed) ^ (hash & ~taskMask);
    return difference <= taskMask ? static_cast<Task>(difference) : Task::None;
  }

 private:
  static constexpr std::uint64_t taskMask = 3;
  static constexpr int slotBits = 12;

  std::atomic<std::uint64_t>& SlotOf(std::uint64_t hash) { return slots_[hash >> (64 - slotBits)]; }

  std::array<std::atomic<std::uint64_t>, 1 << slotBits> slots_ = {};
};

}  // namespace qd::connect4
