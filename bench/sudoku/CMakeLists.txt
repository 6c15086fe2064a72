file(GLOB sources CONFIGURE_DEPENDS *.cpp)
quadrille_program(sudoku_bench "${sources}" quadrille_sudoku_formats quadrille_sudoku_generator
  test_support)
add_dependencies(sudoku_bench quadrille)
