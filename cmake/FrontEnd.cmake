# A front end shows and asks. What it may not include is kept from it by a folder of headers with
# the same names, which comes first on its include path and holds only errors.

set(QUADRILLE_CLOSED_TO_FRONT_ENDS
  store
  sudoku/coach sudoku/course sudoku/formats sudoku/generator sudoku/solver
  sudoku/variant_coach sudoku/variant_formats sudoku/variant_solver
  connect4/coach connect4/engine connect4/formats connect4/puzzles)

# quadrille_front_end(TARGET): its build fails if a source includes a header of those folders of
# src, itself or through another header.
function(quadrille_front_end target)
  set(shadow "${CMAKE_CURRENT_BINARY_DIR}/${target}_closed")
  file(REMOVE_RECURSE "${shadow}")
  foreach(folder IN LISTS QUADRILLE_CLOSED_TO_FRONT_ENDS)
    file(GLOB_RECURSE headers RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
      "${PROJECT_SOURCE_DIR}/src/${folder}/*.h")
    foreach(header IN LISTS headers)
      file(WRITE "${shadow}/${header}" "#error \"A front end may not include ${header}\"\n")
    endforeach()
  endforeach()
  target_include_directories(${target} BEFORE PRIVATE "${shadow}/src" "${shadow}")
  # A path with `..` in it would lead round that folder.
  add_custom_command(TARGET ${target} PRE_LINK VERBATIM
    COMMAND sh -c [[! grep -rnE '^ *# *include.*\.\./' "$@" || ! echo "$0"]]
      "A front end may not include by a path with .. in it"
      "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/src")
endfunction()
