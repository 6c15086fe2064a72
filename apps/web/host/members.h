#pragma once

#include <cstddef>
#include <utility>

// The members of any aggregate, so that a new job needs no code to reach a worker. Boost.PFR does
// this too, but came after the Boost that Debian 12 installs.
namespace qd::web {

template <std::size_t>
struct AnyMember {
  template <typename Type>
  operator Type() const;  // NOLINT(google-explicit-constructor): it stands for every type.
};

/// The most values that it can be made from. Fewer may not do, so the search goes downwards.
template <typename Aggregate, std::size_t... places>
constexpr std::size_t MemberCount(std::index_sequence<places...> /*tried*/) {
  if constexpr (requires { Aggregate{AnyMember<places>{}...}; }) {
    return sizeof...(places);
  } else {
    return MemberCount<Aggregate>(std::make_index_sequence<sizeof...(places) - 1>());
  }
}

/// Calls `use` with all the members, of which there may be eighteen.
template <typename Aggregate, typename Use>
void WithMembers(Aggregate& value, const Use& use) {
  constexpr std::size_t count = MemberCount<Aggregate>(std::make_index_sequence<19>());
  static_assert(count <= 18);
#define QD_UNPACK(number, ...)       \
  if constexpr (count == (number)) { \
    auto& [__VA_ARGS__] = value;     \
    use(__VA_ARGS__);                \
  }
  QD_UNPACK(1, a)
  QD_UNPACK(2, a, b)
  QD_UNPACK(3, a, b, c)
  QD_UNPACK(4, a, b, c, d)
  QD_UNPACK(5, a, b, c, d, e)
  QD_UNPACK(6, a, b, c, d, e, f)
  QD_UNPACK(7, a, b, c, d, e, f, g)
  QD_UNPACK(8, a, b, c, d, e, f, g, h)
  QD_UNPACK(9, a, b, c, d, e, f, g, h, i)
  QD_UNPACK(10, a, b, c, d, e, f, g, h, i, j)
  QD_UNPACK(11, a, b, c, d, e, f, g, h, i, j, k)
  QD_UNPACK(12, a, b, c, d, e, f, g, h, i, j, k, l)
  QD_UNPACK(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
  QD_UNPACK(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
  QD_UNPACK(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
  QD_UNPACK(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
  QD_UNPACK(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
  QD_UNPACK(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
#undef QD_UNPACK
}

}  // namespace qd::web
