quadrille_test(sudoku_solver_test quadrille_sudoku_solver quadrille_sudoku_generator)
# Vectors wider than the processor's are passed only among one file's own functions.
target_compile_options(sudoku_solver_test PRIVATE -Wno-psabi)
