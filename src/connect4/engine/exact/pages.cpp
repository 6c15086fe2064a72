#include "connect4/engine/exact/pages.h"

#include <sys/mman.h>

#include <memory>
#include <new>
#include <utility>

namespace qd::connect4 {

Pages::Pages(std::size_t bytes) {
  constexpr std::size_t hugePage = std::size_t{2} << 20;
  const bool huge = bytes >= hugePage;
  length_ = bytes + (huge ? hugePage : 0);
  mapping_ = ::mmap(nullptr, length_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping_ == MAP_FAILED) throw std::bad_alloc();
  data_ = mapping_;
  if (!huge) return;
  std::size_t room = length_;
  std::align(hugePage, bytes, data_, room);
#ifdef MADV_HUGEPAGE
  ::madvise(data_, bytes, MADV_HUGEPAGE);
#endif
}

Pages::Pages(Pages&& other) noexcept { *this = std::move(other); }

Pages& Pages::operator=(Pages&& other) noexcept {
  std::swap(mapping_, other.mapping_);
  std::swap(length_, other.length_);
  std::swap(data_, other.data_);
  return *this;
}

Pages::~Pages() {
  if (mapping_ != nullptr) ::munmap(mapping_, length_);
}

}  // namespace qd::connect4
