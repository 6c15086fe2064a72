quadrille_library(book_tool quadrille_connect4_engine)
target_include_directories(book_tool PUBLIC .)
quadrille_program(quadrille-book main.cpp book_tool)
