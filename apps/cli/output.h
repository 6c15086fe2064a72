#pragma once

#include <string_view>

namespace qd::cli {

/// Writes results to stdout at once, unbuffered. Throws if they cannot be written.
void Print(std::string_view text);

/// Writes a message and a line break to stderr. The message is made safe for a terminal.
void Complain(std::string_view message);

/// Shows a line on stderr that the next one, or a message, writes over. An empty one wipes it.
void ShowStatus(std::string_view line);

/// Whether a person is at the other end of stdin, stdout or stderr.
bool InputIsTerminal();
bool OutputIsTerminal();
bool ErrorIsTerminal();

/// Whether stdin is a pipe or a file.
bool InputIsRedirected();

/// A writer that is silent for this long has finished what it had to say.
inline constexpr int pauseMilliseconds = 50;

/// Whether there is input, or its end, within that time. A time below 0 has no limit.
bool ReadyWithin(int descriptor, int milliseconds);

}  // namespace qd::cli
