# The programs that the scripts in bench/ run.
add_executable(playouts EXCLUDE_FROM_ALL bench/playouts.c)
target_compile_options(playouts PRIVATE -Wconversion)
target_link_libraries(playouts PRIVATE interp)
