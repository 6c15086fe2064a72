cmake_minimum_required(VERSION 3.25)
project(Quadrille VERSION 0.2.0 DESCRIPTION "Sudoku and Connect Four" LANGUAGES CXX)

option(QUADRILLE_PROGRAMS "Build the command-line and terminal program" ${PROJECT_IS_TOP_LEVEL})
option(QUADRILLE_DESKTOP "Build the desktop program, which needs Qt 6" ${PROJECT_IS_TOP_LEVEL})
option(QUADRILLE_TESTS "Build the tests, the benchmarks and the tools" OFF)
option(QUADRILLE_WERROR "Treat warnings as errors" OFF)
set(QUADRILLE_PAGE_ADDRESS "" CACHE STRING "Where the page is published, for links to share")

include(GNUInstallDirs)

if(EMSCRIPTEN)
  include(cmake/Emscripten.cmake)
else()
  find_package(Threads REQUIRED)
  find_package(fmt REQUIRED)
  find_package(ICU REQUIRED COMPONENTS uc i18n)
  find_package(nlohmann_json REQUIRED)
  find_package(pugixml REQUIRED)
endif()

include(cmake/Targets.cmake)

add_subdirectory(src)
add_subdirectory(apps)

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  include(cmake/Install.cmake)
endif()

if(EMSCRIPTEN)
  add_subdirectory(bench/web EXCLUDE_FROM_ALL)
endif()

if(QUADRILLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  quadrille_add_folders(bench tools)
  # Built here too, so that they are held to the same warnings and lint.
  foreach(game sudoku connect4)
    quadrille_program(${game}_example examples/${game}_example.cpp Quadrille::${game})
  endforeach()
  quadrille_program(variants_example examples/variants_example.cpp Quadrille::sudoku)
endif()
