if(TARGET quadrille_desktop)
  quadrille_program(make_screenshots main.cpp quadrille_desktop)
  target_compile_options(make_screenshots PRIVATE -O0)
endif()
