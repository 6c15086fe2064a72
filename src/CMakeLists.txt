# Each folder may use only those before it, and only of its own game.
quadrille_add_folders(common)
quadrille_add_folders(sudoku/grid sudoku/formats sudoku/solver sudoku/coach sudoku/generator)
quadrille_add_folders(sudoku/api)
quadrille_add_folders(connect4/board connect4/engine connect4/api)

if(QUADRILLE_PROGRAMS)
  quadrille_add_folders(sudoku/print sudoku/game connect4/game store)
endif()
