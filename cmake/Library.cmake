# librookery: interp/api/ behind include/rookery.h, shared and static.

file(GLOB api_sources CONFIGURE_DEPENDS interp/api/*.c)
add_library(api OBJECT ${api_sources})
target_compile_options(api PRIVATE -Wconversion)
target_include_directories(api PRIVATE include)
target_link_libraries(api PRIVATE interp)

# The example builds against an installed library. This build only knows it, so that it is linted.
add_library(embed_example OBJECT EXCLUDE_FROM_ALL examples/embed/embed.c)
target_include_directories(embed_example PRIVATE include)

if(APPLE OR NOT CMAKE_OBJCOPY)
  message(STATUS "Not building librookery, which needs ELF objects and objcopy")
  return()
endif()

# Both libraries are this one object: the API and what it needs of the program's own objects, with
# every other name made local. So the static library hides as much as the shared one, and code that
# was compiled for a position-independent program can be shared, as none of it can be interposed.
set(sealed ${PROJECT_BINARY_DIR}/generated/rookery.o)
add_custom_command(
  OUTPUT ${sealed}
  COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${sealed}.open $<TARGET_OBJECTS:api>
          $<TARGET_FILE:interp>
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=rookery_* ${sealed}.open ${sealed}
  DEPENDS api interp $<TARGET_OBJECTS:api>
  COMMENT "Hiding all but the public API"
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(sealed_object DEPENDS ${sealed})

add_library(rookery_shared SHARED ${sealed})
add_library(rookery_static STATIC ${sealed})
foreach(library rookery_shared rookery_static)
  add_dependencies(${library} sealed_object)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME rookery LINKER_LANGUAGE C)
  target_include_directories(${library} INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${library} PRIVATE ${YAML_LINK_LIBRARIES} ${PCRE2_LINK_LIBRARIES} m
                                           ${CMAKE_THREAD_LIBS_INIT})
endforeach()
# The soname's number changes only if the API does so incompatibly, whatever the version.
set_target_properties(rookery_shared PROPERTIES EXPORT_NAME rookery SOVERSION 0
                                                VERSION ${PROJECT_VERSION})
target_link_options(rookery_shared PRIVATE LINKER:--as-needed)
if(NOT ROOKERY_SANITIZE)
  target_link_options(rookery_shared PRIVATE LINKER:--no-undefined)
endif()
