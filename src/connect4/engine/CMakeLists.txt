quadrille_library(quadrille_connect4_engine quadrille_connect4_board Threads::Threads)
# The page fetches the book when it is first needed.
if(NOT EMSCRIPTEN)
  quadrille_embed(quadrille_connect4_engine Connect4Book connect4-book.bin)
endif()
quadrille_embed(quadrille_connect4_engine Connect4Ordering connect4-ordering.bin)
# The compiler inlines within a budget for each unit, and the exact search needs all of it.
set_source_files_properties(exact/prover.cpp exact/wide_prover.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
