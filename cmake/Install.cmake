# What is installed. The target `installable` builds all of it.

install(TARGETS rookery)
install(FILES README.md CONTRIBUTING.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples pieces rules stdlib DESTINATION ${CMAKE_INSTALL_DOCDIR}
        PATTERN build EXCLUDE)
add_custom_target(installable ALL)
add_dependencies(installable rookery)

# Installs what `rookery --generate WHAT` prints, as `name` in `folder`.
function(install_generated what folder name)
  set(file ${PROJECT_BINARY_DIR}/generated/${name})
  add_custom_command(OUTPUT ${file} COMMAND rookery --generate ${what} > ${file} DEPENDS rookery)
  target_sources(installable PRIVATE ${file})
  install(FILES ${file} DESTINATION ${folder})
endfunction()

# Debian's zsh does not look in /usr/share/zsh/site-functions.
set(zsh_folder site-functions)
if(CMAKE_INSTALL_PREFIX STREQUAL "/usr" AND EXISTS /etc/debian_version)
  set(zsh_folder vendor-completions)
endif()
install_generated(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions rookery)
install_generated(zsh ${CMAKE_INSTALL_DATADIR}/zsh/${zsh_folder} _rookery)
install_generated(fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d rookery.fish)
install_generated(man ${CMAKE_INSTALL_MANDIR}/man1 rookery.1)

if(NOT TARGET rookery_shared)
  return()
endif()
add_dependencies(installable rookery_shared rookery_static)
install(TARGETS rookery_shared rookery_static EXPORT Rookery)
install(FILES include/rookery.h TYPE INCLUDE)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Rookery)
set(version_file ${PROJECT_BINARY_DIR}/generated/RookeryConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion)
install(EXPORT Rookery NAMESPACE Rookery:: FILE RookeryConfig.cmake DESTINATION ${package_folder})
install(FILES ${version_file} DESTINATION ${package_folder})

# The prefix is known for sure only while installing, so the pkg-config file is written then.
set(pkg_config_file ${PROJECT_BINARY_DIR}/generated/rookery.pc)
cmake_path(APPEND libdir "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
cmake_path(APPEND includedir "\${prefix}" ${CMAKE_INSTALL_INCLUDEDIR})
configure_file(cmake/rookery.pc.in ${pkg_config_file}.body @ONLY)
install(CODE "set(pkg_config_file [[${pkg_config_file}]])" CODE [[
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  string(REPLACE " " "\\ " prefix "${prefix}")
  file(READ "${pkg_config_file}.body" body)
  file(REMOVE "${pkg_config_file}")
  file(WRITE "${pkg_config_file}" "prefix=${prefix}\n${body}")
]])
install(FILES ${pkg_config_file} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
