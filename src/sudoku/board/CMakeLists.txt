quadrille_library(quadrille_sudoku_board quadrille_sudoku_grid quadrille_sudoku_rules)
# Every key looks at the whole board, which may have 256 cells.
target_compile_options(quadrille_sudoku_board PRIVATE $<$<CONFIG:Release>:-O1>)
