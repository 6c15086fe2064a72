find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(quadrille_cli OBJECT ${sources})
quadrille_configure(quadrille_cli)
target_link_libraries(quadrille_cli PUBLIC CLI11::CLI11 nlohmann_json::nlohmann_json)
foreach(part sudoku_grid sudoku_formats sudoku_solver sudoku_coach sudoku_generator sudoku_print
    sudoku_game connect4_board connect4_engine connect4_game store terminal)
  if(TARGET quadrille_${part})
    target_link_libraries(quadrille_cli PUBLIC quadrille_${part})
  endif()
endforeach()

quadrille_program(quadrille main.cpp quadrille_cli)
if(TARGET quadrille_terminal)
  set_source_files_properties(play/player_data.cpp PROPERTIES COMPILE_DEFINITIONS HAVE_TERMINAL)
endif()
