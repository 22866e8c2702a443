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
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        # Clang's -Wconversion includes it, and GCC's does not.
        target_compile_options(${target} PRIVATE -Wno-sign-conversion)
    endif()
    if(MINGW)
        # A unity file has more sections than the plain object format allows. The stack is as large as Linux's.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
        target_link_options(${target} PRIVATE LINKER:--stack,8388608)
        # GCC trusts an inline function to spare the registers that its own copy spares, but the linker may keep
        # another file's copy. Results are then silently wrong.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)
    endif()
endfunction()

# ropewalk_sources(VARIABLE FOLDER)
# The sources under a folder, without those in the subfolders of other systems.
function(ropewalk_sources variable folder)
    if(WIN32)
        set(others "posix|linux|macos")
    elseif(APPLE)
        set(others "windows|linux")
    else()
        set(others "windows|macos")
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "(^|/)(${others})/")
    # windows.h defines ordinary words such as `near` as macros, so its users stay out of unity files.
    set(windows_sources ${sources})
    list(FILTER windows_sources INCLUDE REGEX "(^|/)windows/")
    list(TRANSFORM windows_sources PREPEND "${folder}/")
    set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    list(TRANSFORM sources PREPEND "${folder}/")
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# ropewalk_layer(NAME [SHARED] [BUILDS_ON layers...] [EXPOSES libraries...] [USES libraries...])
# Makes the folder src/NAME the library ropewalk_NAME. EXPOSES are the libraries that its headers include.
# A SHARED library keeps what it builds on to itself.
function(ropewalk_layer name)
    cmake_parse_arguments(ARG "SHARED" "" "BUILDS_ON;EXPOSES;USES" ${ARGN})
    ropewalk_sources(sources "${PROJECT_SOURCE_DIR}/src/${name}")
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
