#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "scene/object.h"
#include "scene/object_list.h"

namespace ropewalk {

enum class Axes { Ropewalk, Unity };

/// Where an export goes, and how. Each format heeds the options that apply to it.
struct ExportSettings {
    /// A file's path, or nothing.
    std::string target;
    /// The names of the objects to write; empty for all.
    std::vector<std::string> only;
    /// By default, that of the plane in which most objects lie.
    std::optional<View> view;
    /// A picture's, in pixels. By default it is to scale.
    std::optional<Vec2> size;
    Axes axes = Axes::Ropewalk;

    bool operator==(const ExportSettings&) const = default;
};

struct Settings {
    /// Where a text editor finds the JSON Schema. It is kept as it was typed.
    std::string schema;
    double gravity = 9.81;  ///< m/s², downward
    Vec3 wind{0};           ///< m/s
    /// Whether simulated ropes collide with y = 0.
    bool ground = true;
    /// The scale of pictures and of 2D engines.
    double pixelsPerMetre = 100;
    ExportSettings lastExport;
    UnknownKeys unknownKeys;

    bool operator==(const Settings&) const = default;
};

/// What the user chose, and nothing derived from it. Copies share their objects.
struct Scene {
    Settings settings;
    ObjectList objects;
    ObjectId lastId = 0;

    /// Null if there is none.
    ObjectPtr find(ObjectId id) const;
    ObjectPtr find(std::string_view name) const;

    /// Appends the object under a new id, which it returns. The caller sees to it that the name is free.
    ObjectId add(Object object);
    /// Puts the object in the place of the one with its id.
    void replace(Object object);
};

using ScenePtr = std::shared_ptr<const Scene>;

/// Whether two scenes would be saved alike.
bool sameContent(const Scene& a, const Scene& b);

/// The sources of the objects' images, each once, in order.
std::vector<std::string> imagesOf(std::span<const ObjectPtr> objects);

/// Hands out names that no other object has.
class NameAllocator {
public:
    NameAllocator() = default;
    explicit NameAllocator(const Scene& scene);

    /// False if the name is taken already.
    bool reserve(const std::string& name) { return taken_.insert(name).second; }
    /// Reserves `wanted` if it is free, or else it with the lowest free number: "Yard 2".
    std::string claim(const std::string& wanted);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::size_t> lastNumber_;
};

}  // namespace ropewalk
