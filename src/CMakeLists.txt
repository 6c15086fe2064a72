# Each folder may use only those before it, and only of its own game.
quadrille_add_folders(common)
quadrille_add_folders(sudoku/rules sudoku/variant_formats sudoku/variant_solver)
quadrille_add_folders(sudoku/grid sudoku/formats sudoku/solver sudoku/coach sudoku/generator)
quadrille_add_folders(sudoku/variant_coach sudoku/variant_generator)
quadrille_add_folders(sudoku/api)
quadrille_add_folders(connect4/board connect4/engine connect4/api)

foreach(game sudoku connect4)
  set(api quadrille_${game}_api)
  add_library(Quadrille::${game} ALIAS ${api})
  set_target_properties(${api} PROPERTIES EXPORT_NAME ${game})
  target_compile_features(${api} INTERFACE cxx_std_20)
  target_include_directories(${api} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
endforeach()

# The libraries so far are those that the installed API needs.
get_property(folders DIRECTORY PROPERTY SUBDIRECTORIES)
foreach(folder IN LISTS folders)
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  set_property(GLOBAL APPEND PROPERTY QUADRILLE_ENGINE_TARGETS ${targets})
endforeach()

if(QUADRILLE_PROGRAMS)
  quadrille_add_folders(sudoku/board)
  quadrille_add_folders(scene sudoku/scene connect4/scene)
  quadrille_add_folders(languages)
  quadrille_add_folders(sudoku/print sudoku/game sudoku/course connect4/formats connect4/game)
  quadrille_add_folders(sudoku/review)
  quadrille_add_folders(connect4/coach connect4/puzzles connect4/course store)
  quadrille_add_folders(app host)
endif()
