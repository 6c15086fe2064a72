#include "scene/palette.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace qd::scene {
namespace {

constexpr std::pair<Role, std::uint32_t> paperColours[] = {
    {Role::Window, 0xffffff},   {Role::Surface, 0xffffff},  {Role::Control, 0xd5d9e2},
    {Role::Text, 0x161a23},     {Role::Muted, 0x5f6675},    {Role::Accent, 0x2f54c4},
    {Role::OnAccent, 0xffffff}, {Role::CellLine, 0xa4aab6}, {Role::BoxLine, 0x161a23}};

constexpr std::uint32_t paperMarks[markCount] = {0x0f9b8e, 0xe07b00, 0x9147d6, 0x3d9a26, 0xdb3e92,
                                                 0x1e88e5, 0xc4a000, 0xe0453a, 0x707888};

}  // namespace

Palette::Palette(bool highContrast) {
  Set(Role::Light, Rgba::FromHex(0xffffff));
  Set(Role::Shadow, Rgba::FromHex(0x000000));
  Set(Role::Stamp, Rgba::FromHex(0x000000, highContrast ? 0.85F : 0.375F));
  Set(Role::Outline, Rgba::FromHex(0xffffff, highContrast ? 1 : 0));
}

const Palette& Palette::ForPaper() {
  static const Palette paper = [] {
    Palette palette;
    for (const auto& [role, rgb] : paperColours) palette.Set(role, Rgba::FromHex(rgb));
    for (int mark = 1; mark <= markCount; ++mark) {
      palette.Set(MarkRole(mark), Rgba::FromHex(paperMarks[mark - 1]));
    }
    return palette;
  }();
  return paper;
}

Rgba Palette::Of(const Ink& ink) const {
  Rgba colour = colours_[static_cast<int>(ink.Base())];
  for (const Ink::Mix& mix : ink) {
    const Rgba& other = colours_[static_cast<int>(mix.role)];
    const auto mixed = [amount = mix.amount * other.alpha](float from, float to) {
      return std::clamp(std::lerp(from, to, amount), 0.0F, 1.0F);
    };
    colour = {mixed(colour.red, other.red), mixed(colour.green, other.green),
              mixed(colour.blue, other.blue), colour.alpha};
  }
  colour.alpha *= ink.Opacity();
  return colour;
}

}  // namespace qd::scene
