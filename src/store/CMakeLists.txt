quadrille_library(quadrille_store quadrille_sudoku_game quadrille_connect4_game)
target_link_libraries(quadrille_store PRIVATE nlohmann_json::nlohmann_json)
quadrille_optimise_lightly(quadrille_store)

if(NOT EMSCRIPTEN)
  find_package(SQLite3 REQUIRED)
  find_package(SQLiteCpp REQUIRED)
  target_link_libraries(quadrille_store PRIVATE SQLiteCpp SQLite::SQLite3)
endif()
