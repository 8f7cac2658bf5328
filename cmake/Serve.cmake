# `rookery serve`: CivetWeb, and the page's files from web/ as `web_assets` (cli/serve/assets.h).

find_path(CIVETWEB_INCLUDE_DIR civetweb.h REQUIRED)
find_library(CIVETWEB_LIBRARY civetweb REQUIRED)

file(GLOB serve_sources CONFIGURE_DEPENDS interp/cli/serve/*.c)
file(GLOB web_files CONFIGURE_DEPENDS web/*.html web/*.css web/*.js web/*.svg)

# Rewritten only when it differs, so that adding or deleting a file also regenerates the source.
set(web_list ${PROJECT_BINARY_DIR}/generated/web_files.txt)
file(CONFIGURE OUTPUT ${web_list} CONTENT "@web_files@" @ONLY)

set(web_source ${PROJECT_BINARY_DIR}/generated/web_assets.c)
set(web_script ${CMAKE_CURRENT_LIST_DIR}/WriteWebAssets.cmake)
add_custom_command(
  OUTPUT ${web_source}
  COMMAND ${CMAKE_COMMAND} -DLIST=${web_list} -DOUTPUT=${web_source} -P ${web_script}
  DEPENDS ${web_files} ${web_list} ${web_script}
  COMMENT "Embedding the page"
  VERBATIM)

target_sources(rookery PRIVATE ${serve_sources} ${web_source})
target_include_directories(rookery SYSTEM PRIVATE ${CIVETWEB_INCLUDE_DIR})
target_link_libraries(rookery PRIVATE ${CIVETWEB_LIBRARY})
