# What is installed: the component `programs`, which is also the Debian package, and `libraries`.
include(CMakePackageConfigHelpers)

get_property(engines GLOBAL PROPERTY QUADRILLE_ENGINE_TARGETS)
install(TARGETS ${engines} EXPORT Quadrille
  ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/quadrille" COMPONENT libraries)
install(DIRECTORY include/quadrille TYPE INCLUDE COMPONENT libraries)

set(packageFolder "${CMAKE_INSTALL_LIBDIR}/cmake/Quadrille")
install(EXPORT Quadrille NAMESPACE Quadrille:: FILE QuadrilleTargets.cmake
  DESTINATION "${packageFolder}" COMPONENT libraries)
write_basic_package_version_file(QuadrilleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/QuadrilleConfig.cmake "${PROJECT_BINARY_DIR}/QuadrilleConfigVersion.cmake"
  DESTINATION "${packageFolder}" COMPONENT libraries)

if(NOT QUADRILLE_PROGRAMS)
  return()
endif()

# Installs a file for the programs, below the data folder.
function(quadrille_install_data file folder)
  install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DATADIR}/${folder}" COMPONENT programs ${ARGN})
endfunction()

# The same, compressed as Debian asks: at the highest level, without a name or a time.
function(quadrille_install_compressed file folder name)
  set(compressed "${PROJECT_BINARY_DIR}/${name}.gz")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  execute_process(COMMAND gzip -9n INPUT_FILE "${file}" OUTPUT_FILE "${compressed}"
    COMMAND_ERROR_IS_FATAL ANY)
  quadrille_install_data("${compressed}" "${folder}")
endfunction()

set(CPACK_PACKAGE_CONTACT "Quadrille <quadrille@example.org>" CACHE STRING
  "The maintainer named in the Debian package")

install(TARGETS quadrille COMPONENT programs)
quadrille_install_data(packaging/completion.bash bash-completion/completions RENAME quadrille)
quadrille_install_data(LICENSE doc/quadrille RENAME copyright)
quadrille_install_compressed("${PROJECT_SOURCE_DIR}/packaging/quadrille.6" man/man6 quadrille.6)
string(TIMESTAMP now "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(packaging/changelog.in changelog @ONLY)
quadrille_install_compressed("${PROJECT_BINARY_DIR}/changelog" doc/quadrille changelog)

# cairo is loaded when a page is first printed, so the search for libraries does not find it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcairo2, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk")
if(TARGET quadrille-desktop)
  install(TARGETS quadrille-desktop COMPONENT programs)
  quadrille_install_data(packaging/quadrille.desktop applications)
  quadrille_install_data(packaging/quadrille.svg icons/hicolor/scalable/apps)
  quadrille_install_data(packaging/org.quadrille.Quadrille.metainfo.xml metainfo)
  quadrille_install_compressed("${PROJECT_SOURCE_DIR}/packaging/quadrille.6" man/man6
    quadrille-desktop.6)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-qpa-plugins")
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", fonts-inter")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Quadrille;programs;/")
set(CPACK_PACKAGE_NAME quadrille)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Sudoku and Connect Four for the desktop and the terminal")
set(CPACK_PACKAGE_DESCRIPTION "\
Sudoku with hints that teach, honest levels and any number of focused views,
and Connect Four against a computer that ranges from gentle to perfect. Every
move is saved as it is made. Commands solve, rate, explain and print puzzles.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would put the commands in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
