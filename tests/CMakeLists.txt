find_package(GTest REQUIRED)

quadrille_add_folders(support common)
quadrille_add_folders(sudoku/grid sudoku/formats sudoku/solver sudoku/coach sudoku/generator)
quadrille_add_folders(sudoku/api sudoku/print sudoku/game)
quadrille_add_folders(connect4/board connect4/engine connect4/api connect4/game)
quadrille_add_folders(store terminal cli)
if(QUADRILLE_DESKTOP)
  quadrille_add_folders(desktop)
endif()

# The sanitizers have nothing to add to these.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_test(NAME manual_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/docs/manual_test.sh")
  add_test(NAME names_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/names_test.sh")
  foreach(route package git)
    add_test(NAME install_${route}_test
      COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/install_test.sh" "${PROJECT_BINARY_DIR}" ${route})
  endforeach()
endif()
