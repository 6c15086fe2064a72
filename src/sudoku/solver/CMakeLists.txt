quadrille_library(quadrille_sudoku_solver quadrille_sudoku_grid)

# Only these two files may use wider instructions; they run after a check of the processor.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set_source_files_properties(sweep_avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
  set_source_files_properties(sweep_avx512.cpp PROPERTIES COMPILE_OPTIONS -mavx512bw)
  target_compile_definitions(quadrille_sudoku_solver PRIVATE QUADRILLE_X86)
endif()
