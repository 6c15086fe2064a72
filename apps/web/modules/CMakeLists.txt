# `application` runs the page, and in a worker the jobs that lead to a first Sudoku. `engines` runs
# every job, and is fetched afterwards. The linker leaves out what a module never calls.

set(options
  -lembind --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=8MB -sSTACK_SIZE=2MB -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=instantiateWasm)

foreach(module application engines)
  quadrille_program(${module} "${module}.cpp;bindings.cpp;text_decoder.cpp"
    quadrille_web_session quadrille_languages)
  target_link_options(${module} PRIVATE ${options})
  set_target_properties(${module} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endforeach()

# The coach is the largest engine, so `application` has a copy that is made small instead of fast.
file(GLOB_RECURSE coach RELATIVE "${PROJECT_SOURCE_DIR}/src" CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/src/sudoku/coach/*.cpp")
list(TRANSFORM coach REPLACE ".+" "#include \"\\0\"\n")
list(JOIN coach "" includes)
file(CONFIGURE OUTPUT small_coach.cpp CONTENT "${includes}")
target_sources(application PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/small_coach.cpp")

target_link_options(application PRIVATE -Oz)

add_custom_target(web_modules DEPENDS application engines)
