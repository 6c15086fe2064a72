#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <system_error>

#include "common/translate.h"

// What both games' commands say of their inputs.
namespace qd::cli {

/// What stands for a file's name when the input was typed as an argument. They count from 1.
inline std::string ArgumentName(std::size_t number) {
  return Tr("argument {number}", Arg("number", number));
}

inline std::string HoldsNoPuzzle(std::string_view name) {
  return Tr("{input} holds no puzzle", Arg("input", name));
}

/// The message for an input that failed with that value of errno.
inline std::string Unreadable(std::string_view name, int cause) {
  return Tr("{input}: cannot be read: {cause}", Arg("input", name),
            Arg("cause", std::generic_category().message(cause)));
}

}  // namespace qd::cli
