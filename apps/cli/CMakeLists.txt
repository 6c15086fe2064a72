find_package(CLI11 REQUIRED)

add_subdirectory(play)

quadrille_library(quadrille_cli quadrille_plain quadrille_terminal quadrille_host
  quadrille_sudoku_variant_generator quadrille_connect4_puzzles
  CLI11::CLI11 nlohmann_json::nlohmann_json)
# These handle each puzzle of a batch, at millions a second.
quadrille_optimise_lightly(quadrille_cli
  ordered_pool.cpp sudoku/batch.cpp sudoku/count_command.cpp sudoku/input.cpp
  sudoku/solve_command.cpp)
quadrille_program(quadrille main.cpp quadrille_cli quadrille_languages)
# CLI11 is all headers, and runs once. Apart, it is not compiled again with each edit of a command.
set_source_files_properties(parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Of ICU's large i18n library only the detector of encodings is used, and loading the whole slows
# every start. Its other libraries stay shared: the archive of `uc` would copy 30 MB of tables at
# each start. Not every system has the archive.
find_library(QUADRILLE_ICU_I18N_ARCHIVE libicui18n.a)
if(QUADRILLE_ICU_I18N_ARCHIVE)
  target_link_libraries(quadrille PRIVATE quadrille_common "${QUADRILLE_ICU_I18N_ARCHIVE}" ICU::uc)
  target_link_options(quadrille PRIVATE LINKER:--as-needed)
endif()
