# run.sh builds these with libFuzzer. The normal build gives them a main that replays files instead.
function(quadrille_fuzzer name folder)
  set(target fuzz_${name})
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    quadrille_program(${target} ${name}_target.cpp ${ARGN})
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  else()
    quadrille_program(${target} "${name}_target.cpp;replay.cpp" ${ARGN})
    file(GLOB samples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/${folder}/samples/*")
    add_dependencies(test_programs ${target})
    add_test(NAME ${target}_samples COMMAND ${target} ${samples})
  endif()
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
endfunction()

quadrille_fuzzer(reader sudoku/formats quadrille_sudoku_formats)
quadrille_fuzzer(variant sudoku/variant_formats
  quadrille_sudoku_formats quadrille_sudoku_variant_solver quadrille_sudoku_rule_scene)
quadrille_fuzzer(position connect4/formats quadrille_connect4_formats)
