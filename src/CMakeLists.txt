# Several layers go into the installed library too, which exports only its own header's names.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# Each folder may include what it builds on, and whatever those build on. tests/layering.cmake checks that.
ropewalk_layer(base EXPOSES fmt::fmt Threads::Threads)
ropewalk_layer(geometry BUILDS_ON base EXPOSES glm::glm)
ropewalk_layer(assets BUILDS_ON base USES PkgConfig::stb)
ropewalk_layer(view BUILDS_ON geometry)
ropewalk_layer(scene BUILDS_ON geometry EXPOSES nlohmann_json::nlohmann_json)
ropewalk_layer(evaluate BUILDS_ON scene assets)
ropewalk_layer(physics BUILDS_ON evaluate)
ropewalk_layer(api BUILDS_ON physics SHARED)
ropewalk_layer(shaping BUILDS_ON geometry assets USES PkgConfig::geos)
ropewalk_layer(editor BUILDS_ON physics shaping view)
ropewalk_layer(render BUILDS_ON evaluate view USES glad PkgConfig::egl)
ropewalk_layer(formats BUILDS_ON render shaping USES ${CSV_LIBRARY} PkgConfig::pugixml)
ropewalk_layer(ui BUILDS_ON editor formats EXPOSES PkgConfig::imgui)
ropewalk_layer(app BUILDS_ON ui USES glfw)
ropewalk_layer(cli BUILDS_ON formats physics USES CLI11::CLI11)

file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/examples/*")
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
ropewalk_embed(scene embeddedExamples ${examples})
ropewalk_embed(assets embeddedArtwork "${PROJECT_SOURCE_DIR}/assets/artwork/cavern.png")
ropewalk_embed(render embeddedShaders ${shaders})
ropewalk_embed(ui embeddedFonts "${TEXT_FONT}" "${HEADING_FONT}" "${ICON_FONT}")
ropewalk_embed(app embeddedIcons "${PROJECT_SOURCE_DIR}/assets/desktop/ropewalk.png")

target_compile_definitions(ropewalk_api PRIVATE ROPEWALK_INTERNAL)
# The standard library's templates keep their visibility, even when they are instantiated for hidden types.
target_link_options(ropewalk_api PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>")
target_compile_features(ropewalk_api INTERFACE cxx_std_17)
set_target_properties(ropewalk_api PROPERTIES
    OUTPUT_NAME ropewalk EXPORT_NAME ropewalk VERSION "${PROJECT_VERSION}" SOVERSION 1)

foreach(layer IN ITEMS cli ui)
    target_compile_definitions(ropewalk_${layer} PRIVATE ROPEWALK_VERSION="${PROJECT_VERSION}")
endforeach()

add_executable(ropewalk main.cpp)
ropewalk_flags(ropewalk)
target_link_libraries(ropewalk PRIVATE ropewalk_app ropewalk_cli)
set_target_properties(ropewalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
