#pragma once

namespace qd::sudoku::print {

/// A function of cairo, or of fontconfig, which it brings along. The library is loaded on first
/// use: linked, it would add some 20 shared libraries to every start of the program. Throws
/// std::runtime_error if it is not installed.
void* LoadFunction(const char* name);

}  // namespace qd::sudoku::print

/// That function with its own type, looked up once: `LOADED(cairo_fill)(context)`.
#define LOADED(function)                                                     \
  ([] {                                                                      \
    static void* const address = qd::sudoku::print::LoadFunction(#function); \
    return reinterpret_cast<decltype(&(function))>(address);                 \
  }())
