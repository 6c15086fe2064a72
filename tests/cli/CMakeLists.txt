quadrille_test(cli_test quadrille_cli)
add_dependencies(cli_test quadrille)
