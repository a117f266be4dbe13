pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(test_support STATIC)
loopsmith_sources(test_support tests/support)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               LOOPSMITH_PROGRAM="$<TARGET_FILE:loopsmith>")
target_link_libraries(test_support PUBLIC loopsmith_edit loopsmith_game PkgConfig::CMOCKA)

# Each test_*.c is a program, and each TEST(name) in it a test: there is no list to forget one in.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS test_*.c)
foreach(file IN LISTS test_files)
  get_filename_component(program ${file} NAME_WE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(REGEX MATCHALL "\nTEST\\([ \n]*[A-Za-z0-9_]+" cases "${text}")
  list(TRANSFORM cases REPLACE "\nTEST\\([ \n]*" "")
  set(declarations "")
  set(entries "")
  foreach(case IN LISTS cases)
    string(APPEND declarations "void ${case}(void **state);\n")
    string(APPEND entries "        cmocka_unit_test(${case}),\n")
    add_test(NAME ${program}.${case} COMMAND ${program} ${case})
    set_tests_properties(${program}.${case} PROPERTIES TIMEOUT 300)
  endforeach()
  configure_file(main.c.in ${program}_main.c @ONLY)
  add_executable(${program} ${file} ${program}_main.c)
  target_link_libraries(${program} PRIVATE test_support)
endforeach()

set(system ${CMAKE_CURRENT_SOURCE_DIR}/system)
add_test(NAME system.conformance COMMAND ${system}/conformance.sh $<TARGET_FILE:loopsmith> ${PROJECT_SOURCE_DIR})
set_tests_properties(system.conformance PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME system.packs COMMAND ${system}/packs.py $<TARGET_FILE:loopsmith> ${PROJECT_SOURCE_DIR})

# Each has its own display numbers, since two that look for a free one at once can find the same.
function(add_window_test name screen first_display)
  add_test(NAME system.${name}
           COMMAND xvfb-run --server-num=${first_display} --auto-servernum "--server-args=-noreset -screen 0 ${screen}x24"
                   ${system}/${name}.sh $<TARGET_FILE:loopsmith>)
  set_tests_properties(system.${name} PROPERTIES TIMEOUT 600)
endfunction()

add_window_test(window 1280x720 100)
add_window_test(game 1280x720 500)
if(TARGET loopsmith-editor)
  add_window_test(editor_drawing 1440x900 200)
  add_window_test(editor_questions 1440x900 300)
  add_window_test(editor_input 1440x900 400)
  add_window_test(editor_objects 1440x900 600)
  add_window_test(editor_packs 1440x900 900)
  add_test(NAME system.editor_refusals COMMAND ${system}/editor_refusals.sh $<TARGET_FILE:loopsmith>)
endif()

if(NOT LOOPSMITH_SANITIZE)
  foreach(compiler gcc clang)
    foreach(level -O0 -O2)
      add_test(NAME system.same_trace_${compiler}${level}
               COMMAND ${system}/same_trace.sh $<TARGET_FILE:loopsmith> ${PROJECT_SOURCE_DIR} ${compiler} ${level})
    endforeach()
  endforeach()
endif()
