#include "formats/godot/godot_scene.h"

#include <fmt/ranges.h>

#include "formats/godot/godot_text.h"

namespace ropewalk {

std::string GodotScene::addResource(std::string_view type, std::string_view settings) {
    const std::size_t number = resources_.size() + 1;
    const std::string id = isGodot4() ? fmt::format("\"{}_{}\"", type, number) : std::to_string(number);
    resources_.push_back(fmt::format("\n[sub_resource type=\"{}\" id={}]\n{}", type, id, settings));
    return fmt::format("SubResource({})", id);
}

void GodotScene::add(const GodotNode& node) {
    std::string groups;
    for (const std::string& group : node.groups)
        groups += (groups.empty() ? " groups=[" : ", ") + godotString(group);
    if (!groups.empty()) groups += ']';
    const std::string position =
        node.position == Vec2(0) ? "" : fmt::format("position = {}\n", godotVector(node.position));
    nodes_.push_back(fmt::format("\n[node name={} type=\"{}\" parent={}{}]\n{}{}{}", godotString(node.name),
                                 node.type, godotString(node.parent), groups, position, node.settings,
                                 node.metadata ? node.metadata(node.path()) : ""));
}

std::string GodotScene::pointArray(std::span<const Vec2> points, Vec2 origin) const {
    std::string list;
    for (Vec2 point : points) {
        fmt::format_to(std::back_inserter(list), "{}{}, {}", list.empty() ? "" : ", ",
                       static_cast<float>(point.x - origin.x + 0.0),
                       static_cast<float>(point.y - origin.y + 0.0));
    }
    return fmt::format("{}Vector2Array({})", arrayPrefix(), list);
}

std::string GodotScene::triangleList(std::span<const Triangle> triangles) const {
    std::string list;
    for (const Triangle& triangle : triangles)
        list += fmt::format("{}{}({})", list.empty() ? "" : ", ",
                            isGodot4() ? "PackedInt32Array" : "PoolIntArray", fmt::join(triangle, ", "));
    return '[' + list + ']';
}

std::string GodotScene::byteArray(std::span<const std::uint8_t> bytes) const {
    return fmt::format("{}ByteArray({})", arrayPrefix(), fmt::join(bytes, ", "));
}

void GodotScene::write(const std::string& rootName, const TextSink& out) const {
    out(fmt::format("[gd_scene load_steps={} format={}]\n", resources_.size() + 1, isGodot4() ? 3 : 2));
    for (const std::string& resource : resources_) out(resource);
    out(fmt::format("\n[node name={} type=\"Node2D\"]\n", godotString(godotNodeName(rootName))));
    for (const std::string& node : nodes_) out(node);
}

}  // namespace ropewalk
