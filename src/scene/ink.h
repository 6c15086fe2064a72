#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace qd::scene {

/// What a colour is for. A scene names only these, so it suits any theme, and paper.
enum class Role : std::uint8_t {
  None,     ///< Nothing is painted.
  Window,   ///< What lies round a board.
  Surface,  ///< An empty cell.
  Control,
  Border,  ///< The edge of a card or a control.
  Text,
  Muted,
  Accent,
  OnAccent,
  Good,
  Bad,
  Hint,
  CellLine,
  BoxLine,
  Rack,
  Red,
  Yellow,
  Stamp,    ///< A see-through shade for the mark on a disc.
  Outline,  ///< An extra edge, which only a theme of high contrast shows.
  Light,    ///< White and black in every theme.
  Shadow,
  FirstMark,  ///< The players' nine colours start here: see MarkRole.
};

inline constexpr int markCount = 9;

/// The role of a player's colour, counted from 1. Past the last they start again.
constexpr Role MarkRole(int number) {
  return static_cast<Role>(static_cast<int>(Role::FirstMark) + (number - 1) % markCount);
}

/// A role's colour, perhaps with some of others mixed in, and perhaps see-through.
class Ink {
 public:
  /// One step of the recipe: the colour so far goes that far, up to 1, towards the role's. Below 0
  /// it goes away from it, so that less than no Shadow brightens a colour and keeps it pure.
  struct Mix {
    Role role = Role::None;
    float amount = 0;

    bool operator==(const Mix&) const = default;
  };

  Ink() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): a role is the plainest ink.
  Ink(Role base) : base_(base) {}

  /// The surface with some of a role mixed in.
  static Ink Tint(Role role, double amount) { return Ink(Role::Surface).Mixed(role, amount); }

  /// Throws std::out_of_range at the sixth mix.
  Ink Mixed(Role role, double amount) const;
  /// With its opacity multiplied by this one.
  Ink Faded(double opacity) const;

  Role Base() const { return base_; }
  float Opacity() const { return opacity_; }
  /// The mixes, in order.
  const Mix* begin() const { return mixes_.data(); }
  const Mix* end() const { return mixes_.data() + mixCount_; }

  bool operator==(const Ink&) const = default;

 private:
  Role base_ = Role::None;
  std::uint8_t mixCount_ = 0;
  float opacity_ = 1;
  std::array<Mix, 5> mixes_{};
};

}  // namespace qd::scene
