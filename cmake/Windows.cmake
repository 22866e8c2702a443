# What makes the program a Windows program: its resources, its console twin, and the DLLs beside it.
enable_language(RC)
configure_file("${PROJECT_SOURCE_DIR}/assets/windows/ropewalk.rc.in" "${PROJECT_BINARY_DIR}/generated/ropewalk.rc" @ONLY)

# A windowed program opens no console, but a shell does not wait for it. So there is also ropewalk.com, which a
# shell prefers when it is given the bare name.
add_executable(ropewalk_console "${PROJECT_SOURCE_DIR}/src/main.cpp")
ropewalk_flags(ropewalk_console)
target_link_libraries(ropewalk_console PRIVATE ropewalk_app ropewalk_cli)
set_target_properties(ropewalk_console PROPERTIES
    OUTPUT_NAME ropewalk SUFFIX .com RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set_target_properties(ropewalk PROPERTIES WIN32_EXECUTABLE ON)
foreach(program IN ITEMS ropewalk ropewalk_console)
    target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/generated/ropewalk.rc")
endforeach()

foreach(library IN ITEMS libcsv libgeos_c)
    find_file(${library}_DLL ${library}.dll PATHS /bin ${CMAKE_PREFIX_PATH} PATH_SUFFIXES bin REQUIRED)
    configure_file("${${library}_DLL}" "${PROJECT_BINARY_DIR}/" COPYONLY)
    list(APPEND PROGRAM_DLLS "${${library}_DLL}")
endforeach()

# The library is ropewalk.dll, as C# and MSVC expect. ropewalk.lib is its import library in Microsoft's format.
find_program(DLLTOOL_PROGRAM NAMES llvm-dlltool llvm-dlltool-16 REQUIRED)
set(definitions "${PROJECT_BINARY_DIR}/generated/ropewalk.def")
set_target_properties(ropewalk_api PROPERTIES PREFIX "" RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_options(ropewalk_api PRIVATE "LINKER:--output-def,${definitions}")
add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/ropewalk.lib"
    COMMAND "${DLLTOOL_PROGRAM}" -m i386:x86-64 -D ropewalk.dll -d "${definitions}" -l "${PROJECT_BINARY_DIR}/ropewalk.lib"
    DEPENDS ropewalk_api VERBATIM)
add_custom_target(ropewalk_import_library ALL DEPENDS "${PROJECT_BINARY_DIR}/ropewalk.lib")
