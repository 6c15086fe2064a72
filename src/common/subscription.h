#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace qd {

/// Keeps an observer subscribed for as long as it lives. It may outlive what it observes.
class [[nodiscard]] Subscription {
 public:
  Subscription() = default;
  explicit Subscription(std::shared_ptr<bool> active) : active_(std::move(active)) {}
  Subscription(Subscription&&) = default;
  Subscription& operator=(Subscription&& other) noexcept {
    End();
    active_ = std::move(other.active_);
    return *this;
  }
  ~Subscription() { End(); }

  /// Stops the notifications, even in the middle of one.
  void End() {
    if (active_) *std::exchange(active_, nullptr) = false;
  }

 private:
  std::shared_ptr<bool> active_;
};

/// The subscribers to something. They may come and go while they are being visited.
template <typename Subscriber>
class Subscribers {
 public:
  /// Adds one, until the subscription ends.
  Subscription Add(Subscriber subscriber) {
    std::erase_if(entries_, [](const auto& entry) { return !entry->active; });
    const auto entry = std::make_shared<Entry>(Entry{std::move(subscriber), true});
    entries_.push_back(entry);
    return Subscription(std::shared_ptr<bool>(entry, &entry->active));
  }

  /// Visits, in order of arrival, those that were here at the start and have not left.
  template <typename Visit>
  void ForEach(Visit visit) const {
    for (const auto& entry : std::vector(entries_)) {
      if (entry->active) visit(entry->subscriber);
    }
  }

 private:
  struct Entry {
    Subscriber subscriber;
    bool active;
  };

  std::vector<std::shared_ptr<Entry>> entries_;
};

}  // namespace qd
