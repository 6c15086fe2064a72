#include "terminal/tty/curses_terminal.h"

#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "common/catalogue.h"
#include "common/text.h"
#include "common/translate.h"
#include "terminal/terminal.h"
#include "terminal/ui/palette.h"

// Last, since term.h defines everyday words as macros.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

namespace qd::terminal {
namespace {

// Presses, drags and moves of the mouse in the form that has no limit on size, and marked pastes.
constexpr std::string_view reportsOn = "\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[?2004h";
constexpr std::string_view reportsOff = "\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l";
constexpr std::string_view askBackground = "\x1b]11;?\a";

std::string_view Environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void Send(std::string_view bytes) {
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
  std::fflush(stdout);
}

/// The encoding in the name of the user's locale, in lower case, or nothing if it names none.
std::string NamedEncoding() {
  for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string_view name = Environment(variable).substr(0, Environment(variable).find('@'));
    if (name.empty()) continue;
    const std::size_t dot = name.find('.');
    return dot == std::string_view::npos ? "" : Lowercase(name.substr(dot + 1));
  }
  return "";
}

bool UseBuiltInUtf8() { return std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr; }

/// Takes on UTF-8 if the user's locale has it, installed or not, and returns whether it did. Any
/// other encoding counts as ASCII.
bool UseUtf8() {
  std::setlocale(LC_CTYPE, "");
  if (std::string_view(nl_langinfo(CODESET)) == "UTF-8") return true;
  std::setlocale(LC_CTYPE, "C");
  return (NamedEncoding() == "utf-8" || NamedEncoding() == "utf8") && UseBuiltInUtf8();
}

Depth StartColours() {
  if (!Environment("NO_COLOR").empty() || !has_colors()) return Depth::None;
  start_color();
  use_default_colors();
  // Past 256, the numbers stand for red, green and blue rather than for places in the cube.
  if (COLORS == 256) return Depth::Rich;
  return COLORS >= 8 ? Depth::Basic : Depth::None;
}

attr_t Attributes(std::uint8_t bits) {
  return ((bits & emphasis::bold) != 0 ? A_BOLD : 0) | ((bits & emphasis::dim) != 0 ? A_DIM : 0) |
         ((bits & emphasis::underline) != 0 ? A_UNDERLINE : 0) |
         ((bits & emphasis::reverse) != 0 ? A_REVERSE : 0);
}

std::string Base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  unsigned bits = 0;
  int count = 0;
  for (const unsigned char byte : bytes) {
    bits = bits << 8 | byte;
    for (count += 8; count >= 6; count -= 6) text += digits[bits >> (count - 6) & 63];
  }
  if (count > 0) text += digits[bits << (6 - count) & 63];
  return text.append((4 - text.size() % 4) % 4, '=');
}

}  // namespace

std::optional<std::string> WhyUnusable() {
  const std::string name = Quoted(Environment("TERM"));
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    return Tr("TERM is {name}, but the input or the output is not a terminal.", Arg("name", name));
  }
  if (Environment("TERM").empty())
    return Tr("TERM is not set, so the kind of terminal is unknown.");
  int error = 0;
  // An error of 1 is a known kind that is no screen, such as a printer.
  if (setupterm(nullptr, STDOUT_FILENO, &error) != OK && error != 1) {
    return Tr("TERM is {name}, a terminal of which this computer has no description.",
              Arg("name", name));
  }
  if (cur_term != nullptr) {
    const bool placesCursor = tigetstr("cup") != nullptr;
    del_curterm(cur_term);
    if (placesCursor) return std::nullopt;
  }
  return Tr("TERM is {name}, a terminal that cannot place its cursor.", Arg("name", name));
}

CursesTerminal::CursesTerminal() {
  // The fonts of the Linux console lack most of the lines and signs.
  abilities_.unicode = UseUtf8() && Environment("TERM") != "linux";
  FollowLanguage();
  screen_ = newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr) throw std::runtime_error(Tr("This terminal cannot show a full screen."));
  abilities_.depth = StartColours();
  const std::string_view colours = Environment("COLORFGBG");
  abilities_.lightBackground = colours.ends_with(";15") || colours.ends_with(";7");
  hasMouse_ = tigetstr("kmous") != nullptr;
  cbreak();
  noecho();
  nonl();
  typeahead(-1);
  leaveok(stdscr, true);
  // Ctrl+S, typed from habit, would freeze the screen.
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  modes.c_iflag &= ~IXON;
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  def_prog_mode();
  Enter();
}

CursesTerminal::~CursesTerminal() {
  Leave();
  delscreen(screen_);
}

void CursesTerminal::FollowLanguage() {
  if (MB_CUR_MAX == 1 && CatalogueInUse() != nullptr && NamedEncoding().empty()) UseBuiltInUtf8();
}

Size CursesTerminal::Measure() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
    resize_term(window.ws_row, window.ws_col);
  }
  clearok(curscr, true);
  return {getmaxx(stdscr), getmaxy(stdscr)};
}

void CursesTerminal::Show(const Canvas& canvas) {
  werase(stdscr);
  for (int y = 0; y < canvas.Bounds().height; ++y) {
    for (int x = 0; x < canvas.Bounds().width; ++x) {
      const Glyph glyph = canvas.At({x, y});
      if (glyph.character == 0 || glyph == Glyph()) continue;
      const Pen pen = PenFor(glyph.style, canvas.Able());
      const bool plain = pen.foreground == Pen::own && pen.background == Pen::own;
      const int pair = plain ? 0 : std::max(0, alloc_pair(pen.foreground, pen.background));
      const std::array<wchar_t, 3> text = {static_cast<wchar_t>(glyph.character),
                                           static_cast<wchar_t>(glyph.accent), 0};
      cchar_t cell{};
      setcchar(&cell, text.data(), Attributes(pen.emphasis), static_cast<short>(pair), nullptr);
      mvwadd_wch(stdscr, y, x, &cell);
    }
  }
  wrefresh(stdscr);
}

void CursesTerminal::SetClipboard(std::string_view text) {
  if (hasMouse_) Send("\x1b]52;c;" + Base64(text) + "\a");
}

void CursesTerminal::Leave() {
  if (isendwin()) return;
  if (hasMouse_) Send(reportsOff);
  // A report that is still on its way would otherwise reach the shell.
  tcflush(STDIN_FILENO, TCIFLUSH);
  endwin();
}

void CursesTerminal::Enter() {
  reset_prog_mode();
  wrefresh(stdscr);
  curs_set(0);
  if (hasMouse_) Send(reportsOn);
  if (abilities_.depth == Depth::Rich) Send(askBackground);
}

}  // namespace qd::terminal
