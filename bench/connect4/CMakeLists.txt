file(GLOB sources CONFIGURE_DEPENDS *.cpp)
quadrille_program(connect4_bench "${sources}" quadrille_connect4_audit test_support)
add_dependencies(connect4_bench quadrille)
