# The programs that the scripts in bench/ run.
foreach(program playouts umpire)
  add_executable(${program} EXCLUDE_FROM_ALL bench/${program}.c)
  target_compile_options(${program} PRIVATE -Wconversion)
  target_link_libraries(${program} PRIVATE interp)
endforeach()
