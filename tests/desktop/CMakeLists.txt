find_package(Qt6 REQUIRED COMPONENTS Test)

quadrille_test(desktop_test quadrille_desktop Qt6::Test)
add_dependencies(desktop_test quadrille quadrille-desktop)
