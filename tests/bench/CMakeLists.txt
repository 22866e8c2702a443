find_package(benchmark REQUIRED)
find_package(box2d REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(ropewalk_bench ${sources})
ropewalk_flags(ropewalk_bench)
target_include_directories(ropewalk_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(ropewalk_bench PRIVATE ropewalk_ui benchmark::benchmark box2d::box2d)
