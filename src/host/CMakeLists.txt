quadrille_library(quadrille_host quadrille_app Threads::Threads)
quadrille_optimise_lightly(quadrille_host)

if(NOT QUADRILLE_PAGE_ADDRESS MATCHES "^(https?://[^ #\"\\;]+)?$")
  message(FATAL_ERROR "QUADRILLE_PAGE_ADDRESS must start with https:// or http://, and have no #")
endif()
target_compile_definitions(quadrille_host PRIVATE "QUADRILLE_PAGE_ADDRESS=\"${QUADRILLE_PAGE_ADDRESS}\"")
