cmake_minimum_required(VERSION 3.21)
file(STRINGS include/loopsmith/base.h version REGEX "^#define LS_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(Loopsmith VERSION ${version} LANGUAGES C)

option(LOOPSMITH_ENGINE_ONLY "Build only the engine, which needs no library" OFF)
option(LOOPSMITH_TESTS "Build the tests" OFF)
option(LOOPSMITH_BENCH "Build the benchmarks (needs Box2D, Chipmunk and a C++ compiler)" OFF)
option(LOOPSMITH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(LOOPSMITH_RACES "Build with ThreadSanitizer (needs LOOPSMITH_TESTS)" OFF)
option(LOOPSMITH_WERROR "Treat warnings as errors" OFF)
option(LOOPSMITH_LINES_ONLY "Keep only line numbers as debug information, which compiles faster" OFF)
set(LOOPSMITH_DATA_DIR ${PROJECT_SOURCE_DIR}/data CACHE PATH "Where a program that is not installed finds its data")

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The kind of build" FORCE)
endif()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # Fused multiply-add would let a bake differ from one processor to the next.
  add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla
                      "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
  if(LOOPSMITH_WERROR)
    add_compile_options(-Werror)
  endif()
  if(LOOPSMITH_LINES_ONLY)
    add_compile_options(-g1)
  endif()
  if(LOOPSMITH_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
  elseif(LOOPSMITH_RACES)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
  endif()
endif()

# A folder's sources are its target's: a new file needs no line here.
function(loopsmith_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.c")
  target_sources(${target} PRIVATE ${sources})
endfunction()

# A library's header takes longer to read than most files that include it. Lint reads each file without this help.
function(loopsmith_precompile target)
  if(NOT PROJECT_IS_TOP_LEVEL)
    return()
  endif()
  target_precompile_headers(${target} PRIVATE ${ARGN})
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} feature_macros REGEX "^#define _[A-Z_]+_SOURCE")
    if(feature_macros)
      set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()

add_library(loopsmith_engine STATIC)
add_library(loopsmith::engine ALIAS loopsmith_engine)
loopsmith_sources(loopsmith_engine src/engine)
target_include_directories(loopsmith_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
# The shared library is made of the same objects.
set_target_properties(loopsmith_engine PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(loopsmith_engine PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
if(UNIX)
  target_link_libraries(loopsmith_engine PUBLIC m)
endif()

set(stage_needs glib-2.0>=2.72 jansson>=2.13 geos>=3.11 libzip>=1.7 zlib)
include(packaging/engine.cmake)

if(LOOPSMITH_ENGINE_ONLY)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(STAGE REQUIRED IMPORTED_TARGET ${stage_needs})
pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52 libpng)
pkg_check_modules(SOUNDS REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(CONVERT REQUIRED IMPORTED_TARGET libxml-2.0 libzstd)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18)

add_library(loopsmith_play STATIC)
loopsmith_sources(loopsmith_play src/play)
target_include_directories(loopsmith_play PUBLIC src)
target_link_libraries(loopsmith_play PUBLIC loopsmith_engine)

add_library(loopsmith_parcel STATIC)
loopsmith_sources(loopsmith_parcel src/parcel)
target_include_directories(loopsmith_parcel PUBLIC src)
target_link_libraries(loopsmith_parcel PUBLIC loopsmith_engine)

add_subdirectory(apps/web)

add_library(loopsmith_stage STATIC)
add_library(loopsmith::stage ALIAS loopsmith_stage)
loopsmith_sources(loopsmith_stage src/stage)
target_include_directories(loopsmith_stage PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_compile_definitions(loopsmith_stage PUBLIC $<BUILD_INTERFACE:_POSIX_C_SOURCE=200809L>
                                           PRIVATE LS_DATA_DIR="${LOOPSMITH_DATA_DIR}")
target_link_libraries(loopsmith_stage PUBLIC loopsmith_engine PkgConfig::STAGE)

add_library(loopsmith_pictures STATIC)
loopsmith_sources(loopsmith_pictures src/pictures)
target_link_libraries(loopsmith_pictures PUBLIC loopsmith_stage PkgConfig::PICTURES)

add_library(loopsmith_sounds STATIC)
loopsmith_sources(loopsmith_sounds src/sounds)
target_link_libraries(loopsmith_sounds PUBLIC loopsmith_stage PkgConfig::SOUNDS)

add_library(loopsmith_curves STATIC)
loopsmith_sources(loopsmith_curves src/curves)
target_link_libraries(loopsmith_curves PUBLIC loopsmith_stage)

add_library(loopsmith_convert STATIC)
loopsmith_sources(loopsmith_convert src/convert)
target_link_libraries(loopsmith_convert PUBLIC loopsmith_curves loopsmith_pictures loopsmith_sounds loopsmith_parcel
                                               loopsmith_web_runtime PkgConfig::CONVERT)

add_library(loopsmith_solver STATIC)
loopsmith_sources(loopsmith_solver src/solver)
target_link_libraries(loopsmith_solver PUBLIC loopsmith_stage)

add_library(loopsmith_edit STATIC)
loopsmith_sources(loopsmith_edit src/edit)
target_link_libraries(loopsmith_edit PUBLIC loopsmith_convert loopsmith_solver loopsmith_sounds)

add_library(loopsmith_game STATIC)
loopsmith_sources(loopsmith_game apps/game)
target_include_directories(loopsmith_game PUBLIC apps)
target_link_libraries(loopsmith_game PUBLIC loopsmith_play loopsmith_pictures loopsmith_sounds PkgConfig::SDL)

add_executable(loopsmith)
loopsmith_sources(loopsmith apps/cli)
target_link_libraries(loopsmith PRIVATE loopsmith_game loopsmith_convert loopsmith_solver)

foreach(target loopsmith_stage loopsmith_curves loopsmith_convert loopsmith_solver loopsmith_edit loopsmith)
  loopsmith_precompile(${target} <glib.h> <math.h>)
endforeach()

pkg_check_modules(GTK IMPORTED_TARGET gtk4>=4.8)
if(GTK_FOUND)
  add_executable(loopsmith-editor)
  loopsmith_sources(loopsmith-editor apps/editor)
  target_compile_definitions(loopsmith-editor PRIVATE GDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8
                                                      GDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8)
  target_link_libraries(loopsmith-editor PRIVATE loopsmith_edit loopsmith_game PkgConfig::GTK)
  loopsmith_precompile(loopsmith-editor <gtk/gtk.h>)
else()
  message(WARNING "GTK 4.8 was not found, so the editor will not be built.")
endif()

include(packaging/programs.cmake)

if(LOOPSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(LOOPSMITH_BENCH)
  enable_language(CXX)
  pkg_check_modules(BOX2D REQUIRED IMPORTED_TARGET box2d)
  add_executable(loopsmith_bench bench/box2d_peer.cpp)
  loopsmith_sources(loopsmith_bench bench)
  target_compile_definitions(loopsmith_bench PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(loopsmith_bench PRIVATE loopsmith_edit PkgConfig::BOX2D chipmunk)
endif()
