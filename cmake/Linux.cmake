# What a Linux desktop needs besides the program, and how CPack makes a Debian package of it all.
set(desktop "${PROJECT_SOURCE_DIR}/assets/desktop")
install(FILES "${desktop}/ropewalk.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${desktop}/ropewalk.svg" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${desktop}/ropewalk.png" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps")

find_program(GZIP_PROGRAM gzip REQUIRED)
configure_file("${desktop}/ropewalk.1.in" "${generated}/ropewalk.1" @ONLY)
execute_process(COMMAND "${GZIP_PROGRAM}" -9 --no-name --keep --force "${generated}/ropewalk.1"
    COMMAND_ERROR_IS_FATAL ANY)
install(FILES "${generated}/ropewalk.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ropewalk)
set(CPACK_PACKAGE_CONTACT "The Ropewalk project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for the zones, ropes and arcs of a game level")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Sketch polygons with exact containment, lay ribbons, tubes and throwing
arcs, and export them to glTF, Godot, Tiled and other formats.
It includes a library for C and C++ that gives a game the same answers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# These are loaded while the program runs, so the linker's list lacks them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, libegl-mesa0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-droid-fallback)
include(CPack)
