cmake_minimum_required(VERSION 3.21)
project(LoopsmithExamples LANGUAGES C)

if(NOT TARGET loopsmith::stage)
  find_package(Loopsmith REQUIRED COMPONENTS stage)
endif()
find_package(SDL2 REQUIRED)

add_executable(headless headless.c)
target_link_libraries(headless PRIVATE loopsmith::stage)

add_executable(sdl_game sdl_game.c)
target_link_libraries(sdl_game PRIVATE loopsmith::engine_shared SDL2::SDL2)
