set(ROPEWALK_TEST_EFFORT 100 CACHE STRING "The percentage of its rounds that each seeded test runs")

find_package(GTest REQUIRED)
find_package(box2d REQUIRED)
include(GoogleTest)

ropewalk_sources(support_sources "${CMAKE_CURRENT_SOURCE_DIR}/support")
add_library(test_support STATIC ${support_sources})
ropewalk_flags(test_support)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC ropewalk_evaluate ropewalk_shaping GTest::gmock GTest::gtest third_party::geos)
target_compile_definitions(test_support PRIVATE
    ROPEWALK_PROGRAM="$<TARGET_FILE:ropewalk>"
    ROPEWALK_SOURCE="${PROJECT_SOURCE_DIR}"
    ROPEWALK_TEST_EFFORT=${ROPEWALK_TEST_EFFORT})
add_dependencies(test_support ropewalk)

# ropewalk_tests(FOLDER [UNLISTED] [LINKS libraries...] [PROPERTIES name value...])
# An UNLISTED suite is neither built by default nor run by ctest.
function(ropewalk_tests folder)
    cmake_parse_arguments(ARG "UNLISTED" "" "LINKS;PROPERTIES" ${ARGN})
    ropewalk_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    # These are programs that the tests build, or files that need a library which is not built for Windows.
    list(FILTER sources EXCLUDE REGEX "/tests/release/game/|${left_out_files}")
    add_executable(${folder}_tests ${sources})
    ropewalk_flags(${folder}_tests)
    # Tests take longer to optimise than they gain from it, and a few at a time parse GoogleTest only once.
    target_compile_options(${folder}_tests PRIVATE -O0)
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ON)
    target_link_libraries(${folder}_tests PRIVATE test_support GTest::gtest_main ${ARG_LINKS})
    if(ARG_UNLISTED)
        set_target_properties(${folder}_tests PROPERTIES EXCLUDE_FROM_ALL ON)
        return()
    endif()
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        TEST_FILTER "-${left_out_tests}" PROPERTIES ${ARG_PROPERTIES})
endfunction()

if(WIN32)
    # These need assimp, a program of Linux's, or a named pipe in a folder.
    set(left_out_files "mesh_export_test|schema_test")
    string(JOIN ":" left_out_tests "*.Tiled*" "*.Librsvg*" "*.ALongOpen*" "*.TheRecoveryQuestionWaitsForASlowOpen"
        "*.EscapeCancelsOnlyTheOpen*" "*.ADropWaitsForTheJob*")
    set(geometry_references third_party::boost glu32)
    # Beside the DLLs.
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
else()
    set(left_out_files "^$")
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(references REQUIRED IMPORTED_TARGET glu gmpxx)
    set(geometry_references PkgConfig::references)
    find_package(assimp REQUIRED)
    set(mesh_reader assimp::assimp)
endif()

# The label `threaded` marks the suites that run work in the background, or share a scene between threads.
ropewalk_tests(base PROPERTIES LABELS threaded)
ropewalk_tests(geometry LINKS box2d::box2d ${geometry_references})
ropewalk_tests(assets LINKS ${mesh_reader} PROPERTIES LABELS threaded)
ropewalk_tests(view LINKS ropewalk_view)
ropewalk_tests(scene)
ropewalk_tests(evaluate)
ropewalk_tests(physics LINKS ropewalk_physics)
ropewalk_tests(api LINKS ropewalk_api ropewalk_physics PROPERTIES LABELS threaded)
ropewalk_tests(shaping)
ropewalk_tests(editor LINKS ropewalk_editor PROPERTIES LABELS threaded)
ropewalk_tests(render LINKS ropewalk_render)
ropewalk_tests(formats LINKS ropewalk_formats ropewalk_editor ${mesh_reader})
ropewalk_tests(ui LINKS ropewalk_ui PROPERTIES LABELS threaded)
target_sources(formats_tests PRIVATE fuzz/exercise.cpp)
target_compile_definitions(api_tests PRIVATE ROPEWALK_INTERNAL)

if(WIN32)
    # The DLL exports only the C names.
    target_sources(api_tests PRIVATE ../src/api/ropes.cpp ../src/api/scene.cpp ../src/api/throws.cpp)
    return()
endif()

find_package(X11 REQUIRED)
ropewalk_tests(cli)
ropewalk_tests(e2e LINKS X11::X11 PROPERTIES LABELS window RESOURCE_LOCK display)
# Their time goes into other programs, which the sanitizers do not see.
ropewalk_tests(engines LINKS ropewalk_formats ropewalk_editor PROPERTIES LABELS uninstrumented)
# These cap the address space or link against the installed library, and neither works with the sanitizers.
ropewalk_tests(release PROPERTIES LABELS uninstrumented)
add_dependencies(release_tests ropewalk_api)
# These drive the Windows build from outside. scripts/test-windows runs them.
ropewalk_tests(wine UNLISTED LINKS X11::X11)
target_sources(wine_tests PRIVATE e2e/desktop.cpp e2e/screen_grab.cpp)
# A game gets its answers from this library too, to compare with the DLL's.
add_dependencies(wine_tests ropewalk_api)

find_program(JSONSCHEMA_PROGRAM jsonschema HINTS /usr/bin REQUIRED)
target_compile_definitions(scene_tests PRIVATE
    JSONSCHEMA_PROGRAM="${JSONSCHEMA_PROGRAM}" SCHEMA_GENERATOR="$<TARGET_FILE:ropewalk_schema>")
add_dependencies(scene_tests ropewalk_schema)

# So that lint sees the programs that use the installed headers too.
foreach(header IN ITEMS c.h ropewalk.h)
    configure_file("${PROJECT_SOURCE_DIR}/src/api/${header}" include/ropewalk/${header} COPYONLY)
endforeach()
add_library(game_example OBJECT release/game/game.cpp release/c_game/game.c)
ropewalk_flags(game_example)
target_include_directories(game_example PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")

add_test(NAME Layering.HoldsInTheSource
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}/src" -P "${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake")
add_test(NAME Layering.CatchesAnUpwardInclude
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/fixtures/bad_layering"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake")
set_tests_properties(Layering.CatchesAnUpwardInclude PROPERTIES
    PASS_REGULAR_EXPRESSION "only base/platform may call.*geometry may not include ui/theme.h.*geometry may not include imgui.h")
