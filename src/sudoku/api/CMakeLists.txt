quadrille_library(quadrille_sudoku_api quadrille_sudoku_formats quadrille_sudoku_generator
  quadrille_sudoku_variant_generator)
# Apart, so that a program for classic puzzles does not link the variants' engines.
set_source_files_properties(variants.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
