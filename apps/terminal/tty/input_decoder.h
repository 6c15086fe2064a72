#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "terminal/ui/event.h"

namespace qd::terminal {

/// Turns the bytes that a terminal sends into events. The reader of ncurses is not used, as it
/// would hand over a paste or the background's colour as if they had been typed.
class InputDecoder {
 public:
  /// Takes the next bytes, cut anywhere.
  std::vector<Event> Feed(std::string_view bytes);
  /// How many milliseconds of silence call for Flush, if anything is unfinished.
  std::optional<int> Patience() const;
  /// Ends what is unfinished: a lone escape byte is the Esc key.
  std::vector<Event> Flush();

 private:
  std::size_t Step(std::string_view bytes, std::vector<Event>& events);
  std::size_t StepPaste(std::string_view bytes, std::vector<Event>& events);
  std::size_t StepControlSequence(std::string_view bytes, std::vector<Event>& events);

  std::string pending_;
  std::optional<Pasted> paste_;
};

}  // namespace qd::terminal
