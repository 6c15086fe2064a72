# quadrille_embed_translations(TARGET FUNCTION FOLDER): compiles each FOLDER/CODE.po into TARGET,
# which declares `namespace qd::embedded { std::vector<Translation> FUNCTION(); }`. The page fetches
# the sentences by itself, so its modules get only the rest.
function(quadrille_embed_translations target function folder)
  file(GLOB poFiles CONFIGURE_DEPENDS "${folder}/*.po")
  set(declarations "")
  set(rows "")
  foreach(po IN LISTS poFiles)
    cmake_path(GET po STEM code)
    set(bytes "{}")
    if(NOT EMSCRIPTEN)
      find_program(QUADRILLE_MSGFMT msgfmt REQUIRED)
      set(mo "${CMAKE_CURRENT_BINARY_DIR}/${code}.mo")
      add_custom_command(OUTPUT "${mo}" DEPENDS "${po}" VERBATIM
        COMMAND "${QUADRILLE_MSGFMT}" --check-format --no-hash --output-file "${mo}" "${po}")
      string(MAKE_C_IDENTIFIER "${function}_${code}" name)
      quadrille_embed(${target} ${name} "${mo}")
      string(APPEND declarations "std::string_view ${name}();\n")
      set(bytes "${name}()")
    endif()
    quadrille_read_language("${po}" title rule)
    string(APPEND rows
      "      {\"${code}\", \"${title}\", ${bytes}, [](std::uint64_t n) -> int { return ${rule}; }},\n")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
  configure_file("${PROJECT_SOURCE_DIR}/cmake/translations.cpp.in" "${source}" @ONLY)
  # A rule need not use its count, nor bracket what a compiler would like bracketed.
  set_source_files_properties("${source}" PROPERTIES
    COMPILE_OPTIONS "-Wno-unused-parameter;-Wno-parentheses;-Wno-type-limits")
  target_sources(${target} PRIVATE "${source}")
endfunction()

# Gives a language's name for itself, and its rule for plurals. gettext writes those as a string
# and an expression of C, so the compiler can take them.
function(quadrille_read_language po title rule)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${po}")
  file(READ "${po}" text)
  string(REGEX REPLACE "\"[\r\n]+\"" "" text "${text}")
  if(NOT text MATCHES "Plural-Forms: *nplurals *= *[0-9]+ *; *plural *=([-+*/%n0-9 ()<>=!&|?:]+)")
    message(FATAL_ERROR "${po} needs a line such as: Plural-Forms: nplurals=2; plural=(n != 1);")
  endif()
  set(${rule} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  set(entry "msgctxt \"this language\"[\r\n]+msgid \"English\"[\r\n]+msgstr \"([^\r\n]*)\"")
  string(REGEX MATCH "${entry}" entry "${text}")
  set(${title} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()
