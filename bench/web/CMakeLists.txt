quadrille_program(engines_bench main.cpp
  quadrille_sudoku_variant_generator quadrille_connect4_engine)
if(EMSCRIPTEN)
  target_link_options(engines_bench PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -sINVOKE_RUN=0 -sEXPORTED_FUNCTIONS=_DoWork)
  set_target_properties(engines_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
endif()
