quadrille_program(store-bench main.cpp quadrille_store)
