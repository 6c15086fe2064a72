# A project of its own: it finds an installed Quadrille, or fetches the one at QUADRILLE_GIT.
cmake_minimum_required(VERSION 3.25)
project(QuadrilleExamples LANGUAGES CXX)

if(QUADRILLE_GIT)
  include(FetchContent)
  FetchContent_Declare(Quadrille GIT_REPOSITORY "${QUADRILLE_GIT}" GIT_TAG main)
  FetchContent_MakeAvailable(Quadrille)
else()
  find_package(Quadrille REQUIRED)
endif()

add_executable(sudoku_example sudoku_example.cpp)
target_link_libraries(sudoku_example PRIVATE Quadrille::sudoku)

add_executable(variants_example variants_example.cpp)
target_link_libraries(variants_example PRIVATE Quadrille::sudoku)

add_executable(connect4_example connect4_example.cpp)
target_link_libraries(connect4_example PRIVATE Quadrille::connect4)
