# Compiles a target's sources as one unit, since most of the time for a small source goes into
# headers and templates that its neighbours use too. Names in anonymous namespaces must therefore
# be unique within a target.
#
# CMake's own UNITY_BUILD is not used: it includes sources by their full paths, so that two
# checkouts never share an entry in ccache.

option(QUADRILLE_SMALL_UNITS "Split every target by its large sub-folders, so edits compile sooner")
set(QUADRILLE_SOURCES_FOR_OWN_UNIT 8)

# A source stays apart if it has flags of its own, or the property SKIP_UNITY_BUILD_INCLUSION.
function(quadrille_sources_to_unite target result)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  set(united "")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(IS_PREFIX CMAKE_CURRENT_SOURCE_DIR "${source}" inFolder)
    get_source_file_property(options "${source}" COMPILE_OPTIONS)
    get_source_file_property(definitions "${source}" COMPILE_DEFINITIONS)
    get_source_file_property(apart "${source}" SKIP_UNITY_BUILD_INCLUSION)
    if(options OR definitions)
      set_source_files_properties("${source}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    elseif(inFolder AND NOT apart)
      cmake_path(RELATIVE_PATH source)
      list(APPEND united "${source}")
    endif()
  endforeach()
  set(${result} "${united}" PARENT_SCOPE)
endfunction()

# Moves the sources that match a pattern from the list `rest` into a unit.
function(quadrille_take_unit target name pattern)
  set(sources "${rest}")
  list(FILTER sources INCLUDE REGEX "${pattern}")
  list(FILTER rest EXCLUDE REGEX "${pattern}")
  set(rest "${rest}" PARENT_SCOPE)
  list(LENGTH sources count)
  if(count LESS 2)
    return()
  endif()
  set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON)
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  list(TRANSFORM sources PREPEND "${folder}/")
  list(TRANSFORM sources REPLACE "^/?(.+)" "#include \"\\1\"")
  list(JOIN sources "\n" includes)
  set(unit "${CMAKE_CURRENT_BINARY_DIR}/${name}_unit.cpp")
  file(CONFIGURE OUTPUT "${unit}" CONTENT "${includes}\n")
  target_sources(${target} PRIVATE "${unit}")
endfunction()

# The two games share names such as Game and Level, which `using namespace` for both would mix.
function(quadrille_mixes_games sources result)
  set(directives "")
  foreach(source IN LISTS sources)
    file(STRINGS "${source}" lines REGEX "^using namespace ")
    list(APPEND directives ${lines})
  endforeach()
  set(${result} NO PARENT_SCOPE)
  if(directives MATCHES "connect4" AND directives MATCHES "sudoku")
    set(${result} YES PARENT_SCOPE)
  endif()
endfunction()

# Call it when the folder's CMakeLists.txt has been read to its end.
function(quadrille_unite target)
  quadrille_sources_to_unite(${target} rest)

  get_target_property(hot ${target} QUADRILLE_HOT_SOURCES)
  if(hot)
    # Only a target of their own can have other precompiled headers.
    add_library(${target}_hot OBJECT)
    quadrille_take_unit(${target}_hot ${target}_hot "${hot}")
    target_compile_options(${target}_hot PRIVATE ${QUADRILLE_COMPILER_FLAGS})
    foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
      set_property(TARGET ${target}_hot PROPERTY ${property} $<TARGET_PROPERTY:${target},${property}>)
    endforeach()
    quadrille_use_headers(${target}_hot)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_hot>)
  endif()

  quadrille_mixes_games("${rest}" mixed)
  if(mixed OR QUADRILLE_SMALL_UNITS)
    quadrille_take_unit(${target} ${target}_connect4 "connect4|connect_four")
  endif()

  if(QUADRILLE_SMALL_UNITS)
    string(REGEX MATCHALL "(^|;)[^;/]+/" folders "${rest}")
    list(TRANSFORM folders REPLACE "/" "")
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
      set(sources "${rest}")
      list(FILTER sources INCLUDE REGEX "^${folder}/")
      list(LENGTH sources count)
      if(count GREATER_EQUAL QUADRILLE_SOURCES_FOR_OWN_UNIT)
        quadrille_take_unit(${target} ${target}_${folder} "^${folder}/")
      endif()
    endforeach()
  endif()

  quadrille_take_unit(${target} ${target} ".")
endfunction()
