# The headers that most units read, precompiled once for each level of optimisation and shared by
# all targets at that level. Elsewhere than in our own build with GCC, targets do without.

set(QUADRILLE_COMMON_HEADERS
  <algorithm> <array> <atomic> <bit> <charconv> <chrono> <cmath> <condition_variable> <cstdint>
  <cstring> <functional> <map> <memory> <mutex> <optional> <span> <stdexcept> <string>
  <string_view> <thread> <utility> <variant> <vector> <fmt/core.h>)

# quadrille_add_headers(NAME FLAGS [HEADERS further...] [LINKS their-libraries...])
function(quadrille_add_headers name flags)
  cmake_parse_arguments(PARSE_ARGV 2 further "" "" "HEADERS;LINKS")
  if(NOT PROJECT_IS_TOP_LEVEL OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    return()
  endif()
  set(target quadrille_${name}_headers)
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  file(CONFIGURE OUTPUT "${empty}" CONTENT "")
  # ccache would not remember a header that CMake wrote within the last second, and then no other
  # checkout would share the objects that use it.
  list(TRANSFORM CMAKE_CXX_COMPILER_LAUNCHER APPEND ",include_file_mtime,include_file_ctime"
    REGEX "^CCACHE_SLOPPINESS=")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL "${empty}")
  target_compile_options(${target} PRIVATE ${flags} ${QUADRILLE_COMPILER_FLAGS})
  target_precompile_headers(${target} PRIVATE ${QUADRILLE_COMMON_HEADERS} ${further_HEADERS})
  target_link_libraries(${target} PRIVATE fmt::fmt ${further_LINKS})
endfunction()

# Gives a target the headers that fit its flags, if there are any.
function(quadrille_use_headers target)
  get_target_property(options ${target} COMPILE_OPTIONS)
  get_target_property(links ${target} LINK_LIBRARIES)
  list(FILTER options INCLUDE REGEX "(^|:)-O")
  if(NOT options)
    set(headers quadrille_full_headers)
  elseif(options STREQUAL QUADRILLE_LIGHT_FLAG)
    set(headers quadrille_light_headers)
  elseif(options STREQUAL "-O0" AND test_support IN_LIST links)
    set(headers quadrille_test_headers)
  endif()
  if(TARGET "${headers}")
    target_precompile_headers(${target} REUSE_FROM ${headers})
  endif()
endfunction()
