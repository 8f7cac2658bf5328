# All of tests/*.c is one Criterion program. Without Criterion, everything else still builds.

file(GLOB test_sources CONFIGURE_DEPENDS tests/*.c)
if(NOT CRITERION_FOUND OR NOT test_sources)
  message(STATUS "Not building the tests, which need Criterion")
  return()
endif()

add_executable(rookery_tests ${test_sources})
target_compile_definitions(rookery_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 ROOKERY_BINARY="${PROJECT_BINARY_DIR}/rookery")
target_link_libraries(rookery_tests PRIVATE api interp PkgConfig::CRITERION)
set_property(SOURCE tests/test_api.c PROPERTY INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/include)
set_property(SOURCE tests/test_api.c tests/test_cli.c tests/test_engine.c
             PROPERTY COMPILE_DEFINITIONS ROOKERY_VERSION="${PROJECT_VERSION}")
if(TARGET rookery)
  add_dependencies(rookery_tests rookery)
endif()

# Every `.timeout` is 300: given unequal ones, Criterion 2.4 loses some, and reports the leak.
add_test(NAME rookery_tests COMMAND rookery_tests)
# Criterion exits 0 when it ran nothing, and when a test leaks unless the sanitizer aborts.
set_tests_properties(rookery_tests PROPERTIES TIMEOUT 3600
  FAIL_REGULAR_EXPRESSION "Tested: 0 ;ERROR: (Address|Leak)Sanitizer"
  ENVIRONMENT "ASAN_OPTIONS=abort_on_error=1;UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_stacktrace=1")
