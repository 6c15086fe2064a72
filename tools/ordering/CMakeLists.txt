quadrille_library(ordering_tool quadrille_connect4_engine)
target_include_directories(ordering_tool PUBLIC .)
# The trainer's loops run several times as fast in vectors.
set_source_files_properties(trainer.cpp PROPERTIES COMPILE_OPTIONS "-O3;-ffast-math")
quadrille_program(quadrille-ordering main.cpp ordering_tool)
