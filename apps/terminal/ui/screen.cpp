#include "terminal/ui/screen.h"

#include "common/encoding.h"
#include "common/translate.h"

namespace qd::terminal {

void Append(Bindings& bindings, Bindings more) {
  std::u32string taken;
  for (const Binding& binding : bindings) taken += binding.keys;
  for (Binding& binding : more) {
    std::erase_if(binding.keys, [&](Key key) { return taken.find(key) != std::u32string::npos; });
    taken += binding.keys;
    if (!binding.keys.empty()) bindings.push_back(std::move(binding));
  }
}

const Binding* BindingOf(const Bindings& bindings, Key key) {
  for (const Binding& binding : bindings) {
    if (binding.keys.find(key) != std::u32string::npos) return &binding;
  }
  return nullptr;
}

std::string KeyName(Key key) {
  constexpr std::pair<Key, Phrase> names[] = {
      {key::enter, MsgIn("key", "Enter")}, {key::escape, MsgIn("key", "Esc")},
      {key::tab, MsgIn("key", "Tab")},     {key::backspace, MsgIn("key", "Backspace")},
      {key::del, MsgIn("key", "Del")},     {' ', MsgIn("key", "Space")},
      {key::home, MsgIn("key", "Home")},   {key::end, MsgIn("key", "End")},
      {key::pageUp, MsgIn("key", "PgUp")}, {key::pageDown, MsgIn("key", "PgDn")}};
  for (const auto& [named, name] : names) {
    if (named == key) return Tr(name);
  }
  if (key == key::f1) return "F1";
  if (key >= key::up && key <= key::left) return Utf8(U"↑↓→←"[key - key::up]);
  return key < ' ' ? Tr("Ctrl+{letter}", Arg("letter", Utf8(key + '@'))) : Utf8(key);
}

Point Direction(Key key) {
  const auto is = [key](Key arrow, Key letter) {
    return (key & ~key::shift) == arrow || key == letter || key == letter - 'a' + 'A' ? 1 : 0;
  };
  return {is(key::right, 'l') - is(key::left, 'h'), is(key::down, 'j') - is(key::up, 'k')};
}

}  // namespace qd::terminal
