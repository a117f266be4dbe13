# The web player: the engine as WebAssembly, and the page round it. Both become part of the programs, so that
# exporting a page needs no other file and no compiler.
find_program(LOOPSMITH_WASM_CC NAMES clang DOC "A clang that builds WebAssembly")
find_program(LOOPSMITH_ESBUILD NAMES esbuild)
find_path(LOOPSMITH_WASI_SYSROOT NAMES lib/wasm32-wasi/libc.a PATHS /usr /usr/share/wasi-sysroot /opt/wasi-sdk/share/wasi-sysroot
          /opt/homebrew/share/wasi-sysroot DOC "The folder that has wasi-libc")

add_library(loopsmith_web_runtime STATIC)
target_include_directories(loopsmith_web_runtime PRIVATE ${PROJECT_SOURCE_DIR}/src)

function(embed name input)
  add_custom_command(OUTPUT ${name}.c DEPENDS ${input} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DINPUT=${input}" -DOUTPUT=${name}.c
                             -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  target_sources(loopsmith_web_runtime PRIVATE ${name}.c)
endfunction()

# Never linked: it gives editors and linters the flags for the module's files.
add_library(loopsmith_web_module OBJECT EXCLUDE_FROM_ALL)
loopsmith_sources(loopsmith_web_module apps/web/module)
target_include_directories(loopsmith_web_module PRIVATE ..)
target_link_libraries(loopsmith_web_module PRIVATE loopsmith_play)

if(NOT (LOOPSMITH_WASM_CC AND LOOPSMITH_ESBUILD AND LOOPSMITH_WASI_SYSROOT))
  message(WARNING "clang, wasi-libc or esbuild was not found, so this build will not export web pages.")
  foreach(name html style script module)
    embed(ls_web_${name} "")
  endforeach()
  return()
endif()

set(wasm_flags --target=wasm32-wasi --sysroot=${LOOPSMITH_WASI_SYSROOT} -O2 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext)
if(EXISTS ${LOOPSMITH_WASI_SYSROOT}/include/wasm32-wasi)
  # Debian's sysroot is /usr, whose own headers are not for this target.
  set(wasm_includes -nostdlibinc -isystem ${LOOPSMITH_WASI_SYSROOT}/include/wasm32-wasi)
endif()
get_directory_property(warnings COMPILE_OPTIONS)
list(FILTER warnings INCLUDE REGEX "^-(W|ffp-|fno-math)")
list(FILTER warnings EXCLUDE REGEX ">$")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src/engine/*.c
     ${PROJECT_SOURCE_DIR}/src/play/*.c ${PROJECT_SOURCE_DIR}/src/parcel/*.c module/*.c)
foreach(source IN LISTS sources)
  string(MAKE_C_IDENTIFIER ${source} object)
  set(object ${CMAKE_CURRENT_BINARY_DIR}/${object}.o)
  add_custom_command(OUTPUT ${object} DEPENDS ${PROJECT_SOURCE_DIR}/${source} DEPFILE ${object}.d VERBATIM
                     COMMENT "Building WebAssembly from ${source}"
                     COMMAND ${LOOPSMITH_WASM_CC} ${wasm_flags} ${wasm_includes} -std=c17 ${warnings} -fvisibility=hidden
                             -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src -I${PROJECT_SOURCE_DIR}/apps
                             -MD -MF ${object}.d -c ${PROJECT_SOURCE_DIR}/${source} -o ${object})
  list(APPEND objects ${object})
endforeach()
add_custom_command(OUTPUT player.wasm DEPENDS ${objects} VERBATIM
                   COMMAND ${LOOPSMITH_WASM_CC} ${wasm_flags} -mexec-model=reactor ${objects} -o player.wasm
                           -Wl,--export-dynamic,--strip-all,--stack-first,-z,stack-size=1048576)

file(GLOB scripts CONFIGURE_DEPENDS page/*.js)
add_custom_command(OUTPUT page.js page.css DEPENDS ${scripts} page/page.css VERBATIM
                   COMMAND ${LOOPSMITH_ESBUILD} page=${CMAKE_CURRENT_SOURCE_DIR}/page/main.js --bundle --minify --outdir=.
                           --target=es2021 --log-level=warning
                   COMMAND ${LOOPSMITH_ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/page/page.css --minify --outdir=. --log-level=warning)

embed(ls_web_html ${CMAKE_CURRENT_SOURCE_DIR}/page/page.html)
embed(ls_web_style ${CMAKE_CURRENT_BINARY_DIR}/page.css)
embed(ls_web_script ${CMAKE_CURRENT_BINARY_DIR}/page.js)
embed(ls_web_module ${CMAKE_CURRENT_BINARY_DIR}/player.wasm)
