find_package(benchmark REQUIRED)
find_package(box2d REQUIRED)
find_library(EMBREE_LIBRARY embree3 REQUIRED)
find_package(X11 REQUIRED)
find_library(GEOS_CPP_LIBRARY geos REQUIRED)
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)

add_executable(bare_window peers/bare_window.cpp)
ropewalk_flags(bare_window)
target_link_libraries(bare_window PRIVATE third_party::imgui glfw)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(ropewalk_bench ../support/large_outlines.cpp ../support/posix/process.cpp ../support/posix/system.cpp
    ../support/maps.cpp ../support/sandbox.cpp ${sources})
ropewalk_flags(ropewalk_bench)
target_include_directories(ropewalk_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(ropewalk_bench PRIVATE
    ropewalk_api ropewalk_app benchmark::benchmark box2d::box2d X11::X11 third_party::geos "${GEOS_CPP_LIBRARY}"
    "${EMBREE_LIBRARY}")
target_compile_definitions(ropewalk_bench PRIVATE
    USE_UNSTABLE_GEOS_CPP_API
    ROPEWALK_PROGRAM="$<TARGET_FILE:ropewalk>"
    ROPEWALK_SOURCE="${PROJECT_SOURCE_DIR}"
    BARE_WINDOW="$<TARGET_FILE:bare_window>"
    SYSTEM_PYTHON="${SYSTEM_PYTHON}")
add_dependencies(ropewalk_bench ropewalk bare_window)
