cmake_minimum_required(VERSION 3.21)
project(Game C)

find_package(ropewalk 1.0 REQUIRED)
add_executable(game game.c)
target_link_libraries(game PRIVATE ropewalk::ropewalk)
