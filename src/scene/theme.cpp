#include "scene/theme.h"

namespace qd::scene {
namespace {

struct ThemeRow {
  Role role;
  /// In the order of ThemeKind.
  std::array<std::uint32_t, 3> colours;
};

constexpr ThemeRow themeRows[] = {
    {Role::Window, {0xf5f4f0, 0x11141b, 0x000000}},
    {Role::Surface, {0xffffff, 0x1c212c, 0x000000}},
    {Role::Control, {0xe8eaf3, 0x2a3140, 0x161616}},
    {Role::Border, {0xdcdde2, 0x303849, 0xffffff}},
    {Role::Text, {0x1c2333, 0xeceff5, 0xffffff}},
    {Role::Muted, {0x5d6575, 0xa0a9bb, 0xe2e2e2}},
    {Role::Accent, {0x3450d8, 0x8fa8ff, 0x4de8ff}},
    {Role::OnAccent, {0xffffff, 0x0e1430, 0x000000}},
    {Role::Good, {0x13794a, 0x5fd69b, 0x5cff8a}},
    {Role::Bad, {0xc4262e, 0xff8585, 0xff9494}},
    {Role::Hint, {0xa85f00, 0xffc25c, 0xffe600}},
    {Role::CellLine, {0xd5d9e3, 0x323a4c, 0x8c8c8c}},
    {Role::BoxLine, {0x39425a, 0x6d7894, 0xffffff}},
    {Role::Rack, {0x2f49c9, 0x2c3f9e, 0x202020}},
    {Role::Red, {0xee4444, 0xf25555, 0xff3b3b}},
    {Role::Yellow, {0xffc933, 0xffcf47, 0xffee33}},
    {MarkRole(1), {0x0f9b8e, 0x2fd0c0, 0x00ffd5}},
    {MarkRole(2), {0xe07b00, 0xffa040, 0xffa31a}},
    {MarkRole(3), {0x9147d6, 0xbd8aff, 0xd29bff}},
    {MarkRole(4), {0x3d9a26, 0x74d45c, 0x7dff4d}},
    {MarkRole(5), {0xdb3e92, 0xff7ab8, 0xff80c8}},
    {MarkRole(6), {0x1e88e5, 0x58b0ff, 0x5cb8ff}},
    {MarkRole(7), {0xc4a000, 0xecd24a, 0xfff24d}},
    {MarkRole(8), {0xe0453a, 0xff7468, 0xff6b5c}},
    {MarkRole(9), {0x707888, 0xa5adbd, 0xd0d0d0}},
};

Palette MakePalette(ThemeKind kind) {
  Palette palette(kind == ThemeKind::Contrast);
  for (const auto& [role, colours] : themeRows) {
    palette.Set(role, Rgba::FromHex(colours.at(static_cast<std::size_t>(kind))));
  }
  return palette;
}

}  // namespace

ThemeKind ThemeNamed(std::string_view name) {
  if (name == "contrast") return ThemeKind::Contrast;
  return name == "dark" ? ThemeKind::Dark : ThemeKind::Light;
}

const Palette& PaletteOf(ThemeKind kind) {
  static const std::array palettes = {MakePalette(ThemeKind::Light), MakePalette(ThemeKind::Dark),
                                      MakePalette(ThemeKind::Contrast)};
  return palettes.at(static_cast<std::size_t>(kind));
}

}  // namespace qd::scene
