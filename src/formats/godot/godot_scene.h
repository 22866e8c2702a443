#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "geometry/mesh.h"
#include "scene/file/json_writer.h"
#include "scene/scene.h"

namespace ropewalk {

struct GodotNode {
    std::string name;
    std::string_view type;
    /// The parent's path from the root.
    std::string parent = ".";
    /// In pixels from the parent. It must be exact in single precision, or else the node's points shift.
    Vec2 position{0};
    std::vector<std::string> groups;
    /// Lines of `key = value`.
    std::string settings;
    /// Gives more such lines for a node at this path, since a link is relative to its own node. May be empty.
    std::function<std::string(const std::string& path)> metadata;

    std::string path() const { return parent == "." ? name : parent + '/' + name; }
};

/// The text of a `.tscn` file, in the dialect of Godot 3 or Godot 4.
class GodotScene {
public:
    explicit GodotScene(Engine engine) : engine_(engine) {}

    bool isGodot4() const { return engine_ == Engine::Godot4; }

    /// `settings` are lines of `key = value`. Returns the value by which other settings refer to the
    /// resource.
    std::string addResource(std::string_view type, std::string_view settings);
    /// Its parent must have been added already.
    void add(const GodotNode& node);
    /// An array of points, measured from `origin`.
    std::string pointArray(std::span<const Vec2> points, Vec2 origin = Vec2(0)) const;
    std::string triangleList(std::span<const Triangle> triangles) const;
    std::string byteArray(std::span<const std::uint8_t> bytes) const;

    void write(const std::string& rootName, const TextSink& out) const;

private:
    const char* arrayPrefix() const { return isGodot4() ? "Packed" : "Pool"; }

    Engine engine_;
    /// The text of each.
    std::vector<std::string> resources_;
    std::vector<std::string> nodes_;
};

}  // namespace ropewalk
