#include "base/text.h"
#include "formats/formats.h"
#include "formats/tiled/map_merge.h"

namespace ropewalk {
namespace {

/// A map without layers that is as large as the scene.
MapElementPtr blankMap(const FlatProjection& projection, bool xml, const std::string& name) {
    constexpr double tileSize = 32;
    const Vec2 tiles = glm::clamp(glm::ceil(projection.frame().max / tileSize), 1.0, 1e6);
    MapElementPtr root = parseMapFile(xml ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map/>\n"
                                          : R"({"type": "map", "tilesets": [], "layers": []})",
                                      name);
    root->setText("version", "1.8");
    root->setText("tiledversion", "1.8.2");
    root->setText("orientation", "orthogonal");
    root->setText("renderorder", "right-down");
    for (const auto& [key, number] : {std::pair("width", tiles.x),
                                      {"height", tiles.y},
                                      {"tilewidth", tileSize},
                                      {"tileheight", tileSize},
                                      {"nextlayerid", 1},
                                      {"nextobjectid", 1}})
        root->setNumber(key, number);
    root->setFlag("infinite", false, true);
    return root;
}

/// Null if there is no map to keep. A file that is nothing like one is replaced, as any other target
/// is.
MapElementPtr existingMap(const Path& target) try {
    if (pathKind(target) != PathKind::File) return nullptr;
    const std::string text = readFile(target);
    if (text.find_first_of("{<") == std::string::npos) return nullptr;
    MapElementPtr root = parseMapFile(text, target.string());
    requireOrthogonalMap(*root);
    return root;
} catch (const Error& cause) {
    throw Error("{}; the file is left as it is, so mend it or export to another", cause.what());
}

}  // namespace

void exportTiled(const ExportJob& job) {
    const Path& target = job.output.target();
    const ObjectPtr picture = findMap(job.scene.scene, target);
    const std::optional<PlacedPicture> shown = picture ? job.scene[picture].picture() : std::nullopt;
    const FlatProjection projection = shown && shown->map ? FlatProjection(job, *shown) : FlatProjection(job);
    const bool xml = lowerCase(target.extension()) == ".tmx";
    MapElementPtr root = existingMap(target);
    if (!root) root = blankMap(projection, xml, target.string());
    mergeIntoMap(job, projection, *root);
    root->writeFile(job.output.open());
}

}  // namespace ropewalk
