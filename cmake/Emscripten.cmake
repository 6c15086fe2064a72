# Stands in for find_package when the project is compiled to WebAssembly. Emscripten must not see
# the system's own headers, so those of the libraries that need nothing else are linked into a folder.

set(QUADRILLE_PUGIXML_SOURCE "" CACHE PATH "The folder that holds pugixml.cpp")

set(borrowed "${PROJECT_BINARY_DIR}/borrowed")
file(MAKE_DIRECTORY "${borrowed}")
foreach(library cairo fmt fontconfig nlohmann unicode)
  find_file(QUADRILLE_HEADERS_${library} ${library} PATHS /usr/include /usr/local/include
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${QUADRILLE_HEADERS_${library}}" "${borrowed}/${library}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${borrowed}" "${borrowed}/cairo")

foreach(target Threads::Threads ICU::uc ICU::i18n nlohmann_json::nlohmann_json fmt::fmt)
  add_library(${target} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','")

add_library(pugixml STATIC "${QUADRILLE_PUGIXML_SOURCE}/pugixml.cpp")
add_library(pugixml::pugixml ALIAS pugixml)
target_include_directories(pugixml SYSTEM PUBLIC "${QUADRILLE_PUGIXML_SOURCE}")
target_compile_options(pugixml PRIVATE -Oz)

# The browser has its own storage, its own decoders, and its own way to a PDF: see apps/web.
set(QUADRILLE_LEFT_OUT
  "/src/(store/disk/|common/text_decoder|sudoku/print/(loader|pdf_writer|typesetter))")

# Everything else is made small, since it must be fetched before the first game.
set(QUADRILLE_FAST_TARGETS "_(sudoku_grid|solver|sudoku_coach|generator|connect4_engine)$")
