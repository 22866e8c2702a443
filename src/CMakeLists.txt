# Several layers go into the installed library too, which exports only its own header's names.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# Each folder may include what it builds on, and whatever those build on. tests/layering.cmake checks that.
ropewalk_layer(base EXPOSES fmt::fmt Threads::Threads third_party::json USES third_party::fast_float)
ropewalk_layer(desktop BUILDS_ON base USES third_party::desktop)
ropewalk_layer(geometry BUILDS_ON base EXPOSES third_party::glm)
ropewalk_layer(assets BUILDS_ON geometry USES third_party::stb third_party::model_readers third_party::pugixml
    third_party::boost third_party::zlib third_party::zstd)
ropewalk_layer(view BUILDS_ON geometry)
ropewalk_layer(scene BUILDS_ON geometry)
ropewalk_layer(evaluate BUILDS_ON scene assets)
ropewalk_layer(physics BUILDS_ON evaluate USES third_party::eigen)
ropewalk_layer(api BUILDS_ON physics SHARED)
ropewalk_layer(shaping BUILDS_ON assets USES third_party::geos)
ropewalk_layer(editor BUILDS_ON physics shaping view)
ropewalk_layer(render BUILDS_ON evaluate view desktop USES third_party::glad)
ropewalk_layer(formats BUILDS_ON render shaping physics USES third_party::csv third_party::pugixml
    third_party::svgpp third_party::boost)
ropewalk_layer(ui BUILDS_ON editor formats EXPOSES third_party::imgui)
ropewalk_layer(app BUILDS_ON ui USES glfw)
ropewalk_layer(cli BUILDS_ON formats USES third_party::cli11)

file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/examples/*")
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
ropewalk_embed(scene embeddedExamples ${examples})
ropewalk_embed(assets embeddedArtwork
    "${PROJECT_SOURCE_DIR}/assets/artwork/cavern.png" "${PROJECT_SOURCE_DIR}/assets/artwork/village.glb")
ropewalk_embed(render embeddedShaders ${shaders})
ropewalk_embed(ui embeddedFonts "${TEXT_FONT}" "${HEADING_FONT}" "${ICON_FONT}")
ropewalk_embed(app embeddedIcons "${PROJECT_SOURCE_DIR}/assets/desktop/ropewalk.png")

target_compile_definitions(ropewalk_api PRIVATE ROPEWALK_INTERNAL ROPEWALK_BUILDING_LIBRARY)
if(NOT WIN32 AND NOT APPLE)
    # The standard library's templates keep their visibility, even when they are instantiated for hidden types.
    set(exports "${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map")
    target_link_options(ropewalk_api PRIVATE "LINKER:--version-script,${exports}")
    set_target_properties(ropewalk_api PROPERTIES LINK_DEPENDS "${exports}")
endif()
target_compile_features(ropewalk_api INTERFACE cxx_std_17)
set_target_properties(ropewalk_api PROPERTIES
    OUTPUT_NAME ropewalk EXPORT_NAME ropewalk VERSION "${PROJECT_VERSION}" SOVERSION 1)

foreach(layer IN ITEMS api cli ui)
    target_compile_definitions(ropewalk_${layer} PRIVATE ROPEWALK_VERSION="${PROJECT_VERSION}")
endforeach()

add_executable(ropewalk main.cpp)
ropewalk_flags(ropewalk)
target_link_libraries(ropewalk PRIVATE ropewalk_app ropewalk_cli)
set_target_properties(ropewalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
