#pragma once

#include <cstddef>

namespace qd::sudoku::formats {

/// The longest line of a text, in bytes. XML and JSON may be all on one line.
inline constexpr std::size_t maxLineBytes = std::size_t{64} << 10;
/// The largest XML or JSON document, in bytes of UTF-8.
inline constexpr std::size_t maxDocumentBytes = std::size_t{32} << 20;
/// The most tags and attributes, or JSON values, in a document. This bounds its tree's memory.
inline constexpr std::size_t maxDocumentItems = 2'000'000;
/// The deepest nesting of XML or JSON.
inline constexpr int maxDocumentDepth = 64;
/// This many cells are a puzzle, good or damaged, and never a title or a serial number.
inline constexpr int nearlyAPuzzle = 50;
/// Longer titles are cut.
inline constexpr std::size_t maxTitleBytes = 200;

}  // namespace qd::sudoku::formats
