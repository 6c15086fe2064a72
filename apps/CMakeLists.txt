# The page's side of the application is also built for the tests, which run it without a browser.
if(EMSCRIPTEN OR QUADRILLE_TESTS)
  quadrille_add_folders(web)
endif()

if(QUADRILLE_PROGRAMS AND NOT EMSCRIPTEN)
  quadrille_add_folders(terminal cli)
  if(QUADRILLE_DESKTOP)
    quadrille_add_folders(desktop)
  endif()

  # What playing and installing need, and no more.
  add_custom_target(programs DEPENDS quadrille $<TARGET_NAME_IF_EXISTS:quadrille-desktop>
    quadrille_sudoku_api quadrille_connect4_api)
endif()
