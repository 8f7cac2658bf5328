# A libFuzzer program for each reader. Other builds only know the source, so that it is linted.

if(NOT ROOKERY_FUZZ)
  add_library(fuzz_target OBJECT EXCLUDE_FROM_ALL tests/fuzz/target.c)
  target_compile_definitions(fuzz_target PRIVATE READER="fen")
  return()
endif()

add_library(fuzzing OBJECT tests/fuzzing.c)
add_custom_target(fuzzers)
foreach(reader rule-file predicate betza fen san pgn)
  add_executable(fuzz-${reader} tests/fuzz/target.c)
  target_compile_definitions(fuzz-${reader} PRIVATE READER="${reader}")
  target_link_libraries(fuzz-${reader} PRIVATE fuzzing interp -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz-${reader})
endforeach()
