quadrille_library(quadrille_common fmt::fmt Threads::Threads)
