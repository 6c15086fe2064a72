quadrille_library(quadrille_sudoku_formats quadrille_sudoku_grid)
target_link_libraries(quadrille_sudoku_formats PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
# Every line that is not plain is checked for other than ASCII, in a loop that this vectorises.
set_source_files_properties(encoding.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
