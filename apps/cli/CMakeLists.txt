find_package(CLI11 REQUIRED)

quadrille_library(quadrille_cli quadrille_terminal quadrille_store quadrille_sudoku_print
  CLI11::CLI11 nlohmann_json::nlohmann_json)
quadrille_program(quadrille main.cpp quadrille_cli)
