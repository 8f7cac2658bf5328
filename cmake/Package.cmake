# CPack: a Debian package, and an archive of the source.

# Otherwise installing, and so CPack, would first build every target, the tests too.
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rookery)
set(CPACK_PACKAGE_CONTACT "The Rookery project")
set(CPACK_PACKAGE_DESCRIPTION
    "Rookery loads the rules of a chess variant from a YAML file, checks them, and
plays the game in a terminal, a browser or a GUI. This package holds the
program, its manual, and librookery with its C header.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/CompressManual.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# The static library needs the first two, and pictures of shogi and xiangqi the font.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libyaml-dev, libpcre2-dev, fonts-noto-cjk")

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME rookery-${PROJECT_VERSION})
string(REGEX REPLACE "[][+.*()^$?|]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
string(REGEX REPLACE "[][+.*()^$?|]" "\\\\\\0" binary_pattern "${PROJECT_BINARY_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(\\.git|build[^/]*|node_modules)(/|$)"
                              "^${binary_pattern}(/|$)" "/__pycache__(/|$)")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
