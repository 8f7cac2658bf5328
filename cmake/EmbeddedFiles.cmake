# Puts rules/, pieces/ and stdlib/ into the library as `embedded_files` (load/library.h), and
# templates/starter.yaml as `starter_template` (tools/starter.h).
# data/protocols.yaml becomes `protocol_data` (cli/engine/player.h).
# fairy/ and import/ become `import_files` (load/imported.h).
# pictures/ becomes `embedded_pictures` (lang/portrait.h).

file(GLOB bundled_files CONFIGURE_DEPENDS pieces/*.yaml rules/*.yaml stdlib/*.yaml pictures/*.svg
     fairy/*.yaml import/*.yaml import/rules/*.yaml)

# Rewritten only when it differs, so that adding or deleting a file also regenerates the source.
set(bundled_list ${PROJECT_BINARY_DIR}/generated/bundled_files.txt)
file(CONFIGURE OUTPUT ${bundled_list} CONTENT "@bundled_files@" @ONLY)

set(embedded_source ${PROJECT_BINARY_DIR}/generated/embedded_files.c)
set(embed_script ${CMAKE_CURRENT_LIST_DIR}/WriteEmbeddedFiles.cmake)
add_custom_command(
  OUTPUT ${embedded_source}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${embedded_source}
          -P ${embed_script}
  DEPENDS ${bundled_files} ${bundled_list} ${embed_script}
          ${PROJECT_SOURCE_DIR}/templates/starter.yaml ${PROJECT_SOURCE_DIR}/data/protocols.yaml
  COMMENT "Embedding the bundled rule files"
  VERBATIM)
target_sources(interp PRIVATE ${embedded_source})
