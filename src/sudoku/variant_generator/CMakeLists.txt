quadrille_library(quadrille_sudoku_variant_generator quadrille_sudoku_variant_coach
  quadrille_sudoku_variant_solver quadrille_sudoku_generator)
# Apart, so that a program that only lists the kinds does not link the generator.
set_source_files_properties(offers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
