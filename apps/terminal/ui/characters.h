#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/encoding.h"

// Text as a terminal sees it. Widths follow the process's locale, as those of ncurses do.
namespace qd::terminal {

/// The characters of any bytes. Those that could steer a terminal are spelled out, and those that
/// the locale cannot show become `?`, unless they have a likeness in ASCII.
std::u32string Characters(std::string_view text);

/// The columns that a character takes: 2 for Chinese, 0 for an accent.
int Width(char32_t character);

/// The columns that a text takes.
int Width(std::string_view text);

/// What stands for one of the lines, blocks and signs that screens use, in ASCII. Any other
/// character stands for itself.
char32_t AsciiLikeness(char32_t character);

/// The lines of a text, broken at its own line breaks and as LineEnd says. A width below 2 counts
/// as 2.
std::vector<std::string> Wrap(std::string_view text, int width);

}  // namespace qd::terminal
