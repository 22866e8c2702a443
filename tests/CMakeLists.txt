set(ROPEWALK_TEST_EFFORT 100 CACHE STRING "The percentage of its rounds that each seeded test runs")

find_package(GTest REQUIRED)
find_package(X11 REQUIRED)
find_package(assimp REQUIRED)
find_package(box2d REQUIRED)
pkg_check_modules(glu REQUIRED IMPORTED_TARGET glu)
pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET gmpxx)
find_program(JSONSCHEMA_PROGRAM jsonschema HINTS /usr/bin REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
ropewalk_flags(test_support)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC ropewalk_evaluate ropewalk_shaping GTest::gmock GTest::gtest PkgConfig::geos)
target_compile_definitions(test_support PRIVATE
    ROPEWALK_PROGRAM="$<TARGET_FILE:ropewalk>"
    ROPEWALK_SOURCE="${PROJECT_SOURCE_DIR}"
    ROPEWALK_TEST_EFFORT=${ROPEWALK_TEST_EFFORT})
add_dependencies(test_support ropewalk)

# ropewalk_tests(FOLDER [LINKS libraries...] [PROPERTIES name value...])
function(ropewalk_tests folder)
    cmake_parse_arguments(ARG "" "" "LINKS;PROPERTIES" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    ropewalk_flags(${folder}_tests)
    # Tests take longer to optimise than they gain from it, and a few at a time parse GoogleTest only once.
    target_compile_options(${folder}_tests PRIVATE -O0)
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ON)
    target_link_libraries(${folder}_tests PRIVATE test_support GTest::gtest_main ${ARG_LINKS})
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        PROPERTIES ${ARG_PROPERTIES})
endfunction()

ropewalk_tests(base)
ropewalk_tests(geometry LINKS PkgConfig::gmpxx box2d::box2d PkgConfig::glu)
ropewalk_tests(assets)
ropewalk_tests(view LINKS ropewalk_view)
ropewalk_tests(scene)
ropewalk_tests(evaluate)
ropewalk_tests(physics LINKS ropewalk_physics)
ropewalk_tests(api LINKS ropewalk_api ropewalk_physics)
ropewalk_tests(shaping)
ropewalk_tests(editor LINKS ropewalk_editor)
ropewalk_tests(render LINKS ropewalk_render)
ropewalk_tests(formats LINKS ropewalk_formats ropewalk_physics assimp::assimp)
ropewalk_tests(ui LINKS ropewalk_ui)
ropewalk_tests(cli)
ropewalk_tests(e2e LINKS X11::X11 PROPERTIES LABELS window RESOURCE_LOCK display)
# Their time goes into other programs, which the sanitizers do not see.
ropewalk_tests(engines LINKS ropewalk_formats PROPERTIES LABELS uninstrumented)
# These cap the address space or link against the installed library, and neither works with the sanitizers.
ropewalk_tests(release PROPERTIES LABELS uninstrumented)
target_sources(formats_tests PRIVATE fuzz/exercise.cpp)
target_compile_definitions(api_tests PRIVATE ROPEWALK_INTERNAL)
target_compile_definitions(scene_tests PRIVATE
    JSONSCHEMA_PROGRAM="${JSONSCHEMA_PROGRAM}" SCHEMA_GENERATOR="$<TARGET_FILE:ropewalk_schema>")
add_dependencies(scene_tests ropewalk_schema)
add_dependencies(release_tests ropewalk_api)

# So that lint sees the manual's example too.
configure_file("${PROJECT_SOURCE_DIR}/src/api/ropewalk.h" include/ropewalk/ropewalk.h COPYONLY)
add_library(game_example OBJECT release/game/game.cpp)
ropewalk_flags(game_example)
target_include_directories(game_example PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")

add_test(NAME Layering.HoldsInTheSource
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}/src" -P "${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake")
add_test(NAME Layering.CatchesAnUpwardInclude
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/fixtures/bad_layering"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake")
set_tests_properties(Layering.CatchesAnUpwardInclude PROPERTIES
    PASS_REGULAR_EXPRESSION "only base/platform may call.*geometry may not include ui/theme.h.*geometry may not include imgui.h")
