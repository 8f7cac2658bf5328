cmake_minimum_required(VERSION 3.21)
set(CMAKE_C_FLAGS_RELEASE "-O2" CACHE STRING "Flags of the default, optimised build")
project(Rookery VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Checks and plays chess variants that are declared in YAML")

option(ROOKERY_WERROR "Treat warnings as errors" OFF)
option(ROOKERY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ROOKERY_FUZZ "Build for libFuzzer; it needs clang and ROOKERY_SANITIZE" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The library shares the program's objects, so they must be position-independent. Most compilers
# make them so unasked.
include(CheckSymbolExists)
check_symbol_exists(__PIC__ "" POSITION_INDEPENDENT_BY_DEFAULT)
if(NOT POSITION_INDEPENDENT_BY_DEFAULT)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET libpcre2-8)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(CRITERION QUIET IMPORTED_TARGET criterion)

include_directories(interp)
add_compile_definitions(_POSIX_C_SOURCE=200809L _DEFAULT_SOURCE _DARWIN_C_SOURCE
                        PCRE2_CODE_UNIT_WIDTH=8)
add_compile_options(-Wall -Wextra)
if(ROOKERY_WERROR)
  add_compile_options(-Werror)
endif()
if(ROOKERY_SANITIZE)
  # Without -fno-sanitize-recover, UBSan prints a finding and lets the test pass.
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g)
  add_compile_definitions(SANITIZED)
  add_link_options(-fsanitize=address,undefined)
endif()
if(ROOKERY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

set(library_patterns base load lang compile core notation search tools tools/*)
list(TRANSFORM library_patterns REPLACE ".+" "interp/\\0/*.c")
file(GLOB library_sources CONFIGURE_DEPENDS ${library_patterns})
add_library(interp STATIC ${library_sources})
target_compile_options(interp PRIVATE -Wconversion)
target_link_libraries(interp PUBLIC PkgConfig::YAML PkgConfig::PCRE2 PkgConfig::JANSSON
                                    Threads::Threads m)

include(cmake/EmbeddedFiles.cmake)
include(cmake/Widths.cmake)

file(GLOB cli_sources CONFIGURE_DEPENDS interp/cli/*.c interp/cli/engine/*.c interp/cli/play/*.c)
add_executable(rookery ${cli_sources})
target_compile_options(rookery PRIVATE -Wconversion)
target_link_libraries(rookery PRIVATE interp PkgConfig::EDIT)
include(cmake/Commands.cmake)
include(cmake/Serve.cmake)

set_property(SOURCE interp/api/game.c interp/cli/main.c interp/cli/manpage.c interp/cli/engine/uci.c
             APPEND PROPERTY COMPILE_DEFINITIONS ROOKERY_VERSION="${PROJECT_VERSION}")

include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/rookery)
include(cmake/Library.cmake)
include(cmake/Install.cmake)
include(cmake/Package.cmake)

include(cmake/Bench.cmake)

enable_testing()
include(cmake/Tests.cmake)
include(cmake/Fuzz.cmake)
