quadrille_add_folders(host screen session)
if(EMSCRIPTEN)
  quadrille_add_folders(modules)
endif()
