cmake_minimum_required(VERSION 3.21)
project(Game CXX)

find_package(ropewalk 1.0 REQUIRED)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE ropewalk::ropewalk)
