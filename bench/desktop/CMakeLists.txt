if(TARGET quadrille_desktop)
  quadrille_program(desktop_bench main.cpp quadrille_desktop)
  target_compile_options(desktop_bench PRIVATE -O1)
endif()
