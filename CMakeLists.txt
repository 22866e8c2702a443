cmake_minimum_required(VERSION 3.21)
project(Ropewalk VERSION 0.1.0 LANGUAGES C CXX)

option(ROPEWALK_TESTS "Build the tests" OFF)
option(ROPEWALK_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

include(cmake/Targets.cmake)
include(third_party/Dependencies.cmake)
add_subdirectory(src)

if(ROPEWALK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
