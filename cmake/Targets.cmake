# The flags that all of the project's own code is compiled with.
function(ropewalk_flags target)
    # Fused multiply-adds would break the predicates' error bounds, and determinism.
    # Designated initialisers leave members out on purpose.
    target_compile_options(${target} PRIVATE
        -ffp-contract=off -Wall -Wextra -Wconversion -Wno-missing-field-initializers
        $<$<BOOL:${ROPEWALK_WERROR}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 sees overlapping copies in ordinary std::string calls.
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# ropewalk_layer(NAME [SHARED] [BUILDS_ON layers...] [EXPOSES libraries...] [USES libraries...])
# Makes the folder src/NAME the library ropewalk_NAME. EXPOSES are the libraries that its headers include.
# A SHARED library keeps what it builds on to itself.
function(ropewalk_layer name)
    cmake_parse_arguments(ARG "SHARED" "" "BUILDS_ON;EXPOSES;USES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    list(TRANSFORM ARG_BUILDS_ON PREPEND ropewalk_)
    if(ARG_SHARED)
        add_library(ropewalk_${name} SHARED ${sources})
        target_link_libraries(ropewalk_${name} PRIVATE ${ARG_BUILDS_ON})
    else()
        add_library(ropewalk_${name} STATIC ${sources})
        target_include_directories(ropewalk_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
        target_link_libraries(ropewalk_${name} PUBLIC ${ARG_BUILDS_ON} ${ARG_EXPOSES} PRIVATE ${ARG_USES})
    endif()
    ropewalk_flags(ropewalk_${name})
endfunction()

# ropewalk_embed(LAYER FUNCTION files...)
# Compiles the files into the layer, and defines `EmbeddedFiles FUNCTION()` to list them.
function(ropewalk_embed layer function)
    set(output "${PROJECT_BINARY_DIR}/generated/${function}.cpp")
    add_custom_command(OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DFILES=${ARGN}"
                -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
        DEPENDS ${ARGN} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
        VERBATIM)
    set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(ropewalk_${layer} PRIVATE "${output}")
endfunction()
