# How a folder becomes a target. Sources are globbed, so a new file needs no edit here.

include("${CMAKE_CURRENT_LIST_DIR}/FrontEnd.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Translations.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Headers.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Units.cmake")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

find_program(QUADRILLE_CCACHE ccache)
if(PROJECT_IS_TOP_LEVEL AND QUADRILLE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With the first two settings, checkouts in different folders share their cache entries. The
  # third is for precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros "${QUADRILLE_CCACHE}")
endif()

find_program(QUADRILLE_MOLD mold)
if(PROJECT_IS_TOP_LEVEL AND QUADRILLE_MOLD AND NOT EMSCRIPTEN)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold QUADRILLE_MOLD_WORKS)
  # Without pages of their own, mold 1.10 may start the read-only data a few bytes before the page
  # that holds it, and the program then cannot be loaded.
  add_link_options("$<$<BOOL:${QUADRILLE_MOLD_WORKS}>:-fuse-ld=mold;-Wl,-z,separate-code>")
endif()

function(quadrille_add_folders)
  foreach(folder IN LISTS ARGN)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
      add_subdirectory(${folder})
    endif()
  endforeach()
endfunction()

if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  # Programs get -fPIC as libraries do, so that both can use the same precompiled headers.
  set(QUADRILLE_COMPILER_FLAGS -fPIC -pipe
    "$<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition;-fpch-preprocess>")
endif()

# Looking for warnings takes time, so it is left to those who build the tests or ask for it.
if(QUADRILLE_TESTS OR QUADRILLE_WERROR)
  list(APPEND QUADRILLE_COMPILER_FLAGS
    -Wall -Wextra -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    # Designated initialisers leave members out on purpose.
    -Wno-missing-field-initializers
    # GCC 12 warns falsely about `"text" + std::string` (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # GCC takes a source that a unit includes for a header.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    $<$<BOOL:${QUADRILLE_WERROR}>:-Werror>)
else()
  # By default GCC starts to collect its garbage at 128 MiB, which nearly every unit passes.
  list(APPEND QUADRILLE_COMPILER_FLAGS -w $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
endif()

# It compiles as fast as -O0, and its code runs several times as fast.
set(QUADRILLE_LIGHT_FLAG $<$<CONFIG:Release>:-Og>)
set(QUADRILLE_LIGHT_FLAGS ${QUADRILLE_LIGHT_FLAG})
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT QUADRILLE_TESTS AND NOT QUADRILLE_WERROR)
  # Marking where each object's life ends gains such code nothing, and takes a twentieth of the time
  # to compile it. clang-tidy would refuse these flags.
  list(APPEND QUADRILLE_LIGHT_FLAGS -fstack-reuse=none -fno-lifetime-dse)
endif()

quadrille_add_headers(full "")
quadrille_add_headers(light "${QUADRILLE_LIGHT_FLAGS}")

# The settings that every target of the project shares.
function(quadrille_configure target)
  target_compile_options(${target} PRIVATE ${QUADRILLE_COMPILER_FLAGS})
  target_include_directories(${target} PRIVATE
    "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/apps"
    "${PROJECT_SOURCE_DIR}")
  if(EMSCRIPTEN AND NOT target MATCHES "${QUADRILLE_FAST_TARGETS}")
    # Last, so that it counts for more than the folder's own choice.
    cmake_language(EVAL CODE "cmake_language(DEFER CALL target_compile_options ${target} PRIVATE -Oz)")
  endif()
  cmake_language(EVAL CODE "
    cmake_language(DEFER CALL quadrille_unite ${target})
    cmake_language(DEFER CALL quadrille_use_headers ${target})")
endfunction()

# quadrille_optimise_lightly(TARGET [HOT-SOURCES...]): for a target whose time goes into waiting or
# into a library, so that optimising it harder would only slow the build. Two or more sources
# may be named, which stay fully optimised, as a unit of their own.
function(quadrille_optimise_lightly target)
  target_compile_options(${target} PRIVATE ${QUADRILLE_LIGHT_FLAGS})
  if(ARGN)
    list(JOIN ARGN "|" hot)
    set_target_properties(${target} PROPERTIES QUADRILLE_HOT_SOURCES "^(${hot})$")
  endif()
endfunction()

# quadrille_library(NAME LINKS...): every source below this folder but main.cpp.
function(quadrille_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(QUADRILLE_LEFT_OUT)
    list(FILTER sources EXCLUDE REGEX "${QUADRILLE_LEFT_OUT}")
  endif()
  # A sub-folder that was added before is a target of its own.
  get_property(subFolders DIRECTORY PROPERTY SUBDIRECTORIES)
  foreach(folder IN LISTS subFolders)
    file(GLOB_RECURSE others "${folder}/*")
    list(REMOVE_ITEM sources ${others})
  endforeach()
  add_library(${name} STATIC ${sources})
  quadrille_configure(${name})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# quadrille_program(NAME SOURCE LINKS...)
function(quadrille_program name source)
  add_executable(${name} ${source})
  quadrille_configure(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# quadrille_test(NAME LINKS...): every source below this folder, as one test program.
function(quadrille_test name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  quadrille_program(${name} "${sources}" test_support ${ARGN})
  # Test code compiles three times as fast unoptimised; the code under test keeps its flags.
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  add_dependencies(test_programs ${name})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  # The login name would be the first player's.
  set_tests_properties(${name} PROPERTIES TIMEOUT 900
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en;USER=")
endfunction()

# quadrille_script_test(NAME SCRIPT ARGUMENTS...): left out under the sanitizers, which would add
# nothing to it.
function(quadrille_script_test name script)
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT LANGUAGE=en)
  endif()
endfunction()

# quadrille_embed(TARGET FUNCTION FILE): builds FILE into TARGET, which declares it as
# `namespace qd::embedded { std::string_view FUNCTION(); }`. The bytes are aligned to 16.
# A relative FILE is in data/.
function(quadrille_embed target function file)
  cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${PROJECT_SOURCE_DIR}/data" OUTPUT_VARIABLE path)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
  if(EMSCRIPTEN)
    configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded_wasm.cpp.in" "${source}" @ONLY)
  else()
    configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in" "${source}" @ONLY)
  endif()
  set_source_files_properties("${source}" PROPERTIES
    OBJECT_DEPENDS "${path}" SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
  target_sources(${target} PRIVATE "${source}")
endfunction()
