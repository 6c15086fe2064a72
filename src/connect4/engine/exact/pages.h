#pragma once

#include <cstddef>

namespace qd::connect4 {

/// Zeroed memory straight from the system, in huge pages where it has them. A page costs nothing
/// until it is touched.
class Pages {
 public:
  /// Throws std::bad_alloc if the system refuses.
  explicit Pages(std::size_t bytes);
  Pages(Pages&& other) noexcept;
  Pages& operator=(Pages&& other) noexcept;
  ~Pages();

  void* Data() const { return data_; }

 private:
  void* mapping_ = nullptr;
  std::size_t length_ = 0;
  void* data_ = nullptr;
};

}  // namespace qd::connect4
