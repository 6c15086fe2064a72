quadrille_library(quadrille_sudoku_variant_coach quadrille_sudoku_variant_solver quadrille_sudoku_coach)
# In a unit of its own, so that a program that only shows steps links no finder.
set_source_files_properties(technique.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
quadrille_optimise_lightly(quadrille_sudoku_variant_coach model/.* finders/.*)
