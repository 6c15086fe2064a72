if(NOT EMSCRIPTEN)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(Cairo REQUIRED cairo fontconfig)
endif()

# Only cairo's headers are used here; loader.h says why it is not linked.
quadrille_library(quadrille_sudoku_print quadrille_sudoku_scene quadrille_sudoku_generator
  quadrille_sudoku_variant_generator quadrille_sudoku_formats
  ${CMAKE_DL_LIBS})
target_include_directories(quadrille_sudoku_print SYSTEM PRIVATE ${Cairo_INCLUDE_DIRS})
quadrille_optimise_lightly(quadrille_sudoku_print)
