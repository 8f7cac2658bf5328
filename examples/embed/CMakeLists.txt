# Builds against an installed Rookery:  cmake -S . -B build && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(Embed LANGUAGES C)

find_package(Rookery REQUIRED)

add_executable(embed embed.c)
target_link_libraries(embed PRIVATE Rookery::rookery)

add_executable(embed-static embed.c)
target_link_libraries(embed-static PRIVATE Rookery::rookery_static)
