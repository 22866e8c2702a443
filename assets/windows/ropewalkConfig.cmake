# Lets `find_package(ropewalk)` find the C library on Windows, for any compiler.
if(NOT TARGET ropewalk::ropewalk)
    get_filename_component(ropewalk_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(ropewalk::ropewalk SHARED IMPORTED)
    set_target_properties(ropewalk::ropewalk PROPERTIES
        IMPORTED_LOCATION "${ropewalk_PREFIX}/lib/ropewalk.dll"
        IMPORTED_IMPLIB "${ropewalk_PREFIX}/lib/ropewalk.lib"
        INTERFACE_INCLUDE_DIRECTORIES "${ropewalk_PREFIX}/include")
endif()
