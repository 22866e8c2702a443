#pragma once

#include <unordered_map>
#include <unordered_set>

#include "scene/object_list.h"

namespace ropewalk {

enum class Axes { Ropewalk, Unity };
enum class Engine { Godot3, Godot4 };

constexpr std::array<std::string_view, 2> choiceWords(Axes /*any*/) {
    return {"ropewalk", "unity"};
}
constexpr std::array<std::string_view, 2> choiceWords(Engine /*any*/) {
    return {"godot3", "godot4"};
}
constexpr std::array<std::string_view, 3> choiceWords(View /*any*/) {
    return {"3d", "top", "front"};
}

inline constexpr Range pixelsPerMetreRange{1e-6, 1e6};
inline constexpr Range exportSizeRange{1, limits::imageSide};
inline constexpr Range loopSecondsRange{0, 120, false, 0.5};

/// Where an export goes, and how. Each format uses only the options that apply to it.
struct ExportSettings {
    std::string target;
    std::vector<ObjectRef> only;
    std::optional<View> view;
    std::optional<Vec2> size;
    Axes axes = Axes::Ropewalk;
    Engine engine = Engine::Godot3;
    bool colliders = false;
    double loopSeconds = 0;
    bool artwork = false;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"export_to", "The editor's last export target, relative to the scene", noRange,
                    KeyPresence::Optional, Notation::Path},
              self.target...);
        visit(Field{"export_only", "The objects of that export. By default all"}, self.only...);
        visit(Field{"export_view", "Its view. By default that of the plane in which most objects lie"},
              self.view...);
        visit(Field{"export_size", "Its width and height in pixels. By default it is to scale",
                    exportSizeRange},
              self.size...);
        visit(Field{"export_axes", "Its axes. Unity negates X"}, self.axes...);
        visit(Field{.key = "export_engine",
                    .description = "The version of Godot that its .tscn is for",
                    .since = 2},
              self.engine...);
        visit(
            Field{
                .key = "export_colliders", .description = "Its glTF has colliders and triggers", .since = 2},
            self.colliders...);
        visit(Field{.key = "export_animate",
                    .description = "The seconds of its loop of the ropes' sway. 0 is no animation",
                    .range = loopSecondsRange,
                    .since = 2},
              self.loopSeconds...);
        visit(Field{.key = "export_artwork",
                    .description = "Its Godot 4 scene shows the pictures and maps, or else coloured solids",
                    .since = 2},
              self.artwork...);
    }

    bool operator==(const ExportSettings&) const = default;
};

struct Settings {
    std::string schema;
    double gravity = 9.81;
    Vec3 wind{0};
    double gust = 0;
    bool ground = true;
    double physicsRate = 60;
    double pixelsPerMetre = 100;
    ExportSettings lastExport;
    ClassTable classes;
    UnknownKeys unknownKeys;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"$schema", "Where a text editor finds this schema"}, self.schema...);
        visit(Field{"gravity", "The scene's gravity, for every arc and simulated rope, in m/s²", {0, 1e6}},
              self.gravity...);
        visit(Field{"wind", "The scene's wind, in m/s. It pushes simulated ropes", {-1000, 1000}},
              self.wind...);
        visit(Field{.key = "gust",
                    .description = "How much the wind varies in time and from place to place",
                    .range = {0, 1},
                    .since = 2},
              self.gust...);
        visit(Field{"ground", "Simulated ropes and bouncing balls collide with y = 0"}, self.ground...);
        visit(Field{.key = "physics_rate",
                    .description =
                        "The game's physics steps a second. A throw's launch for an engine allows for them",
                    .range = {1, 10000},
                    .since = 2},
              self.physicsRate...);
        visit(Field{"pixels_per_metre", "The scale of pictures, SVG, Godot and Tiled", pixelsPerMetreRange},
              self.pixelsPerMetre...);
        ExportSettings::forEachField(visit, self.lastExport...);
        visit(Field{.key = "classes",
                    .description = "Each class by its name, or the path of a JSON file that holds just that",
                    .since = 2},
              self.classes...);
    }

    bool operator==(const Settings&) const = default;
};

/// What the user chose, and nothing derived from it. Copies share their objects.
struct Scene {
    Settings settings;
    ObjectList objects;
    /// The highest id that was ever given out.
    ObjectId lastId = 0;

    /// Null if there is none.
    ObjectPtr find(ObjectId id) const;
    ObjectPtr find(std::string_view name) const;
    ObjectPtr find(const ObjectRef& reference) const {
        return reference.id != 0 ? find(reference.id) : find(reference.name);
    }
    /// The group that the object is in, or null.
    const Object* parentOf(const Object& object) const;

    // A group hides and locks all that is in it.
    bool isVisible(const Object& object) const;
    bool isLocked(const Object& object) const;
    /// Whether the viewport's tools may touch it.
    bool isEditable(const Object& object) const { return isVisible(object) && !isLocked(object); }

    /// Appends the object under a new id, which it returns. The caller must ensure that the name is free.
    ObjectId add(Object object);
    /// Replaces the object that has the same id.
    void replace(Object object);
};

using ScenePtr = std::shared_ptr<const Scene>;

/// Whether two scenes would be saved alike.
bool sameContent(const Scene& a, const Scene& b);

/// The sources of the objects' images, each once, in order.
std::vector<std::string> imagesOf(std::span<const ObjectPtr> objects);
std::set<std::string> modelsOf(const ObjectList& objects);
/// The pictures that are Tiled maps.
std::vector<ObjectPtr> mapsOf(const Scene& scene);
/// The picture that shows this map, or null.
ObjectPtr findMap(const Scene& scene, const Path& file);

/// Hands out names that no other object has.
class NameAllocator {
public:
    NameAllocator() = default;
    explicit NameAllocator(const Scene& scene);

    /// False if the name is taken already.
    bool reserve(const std::string& name) { return taken_.insert(name).second; }
    /// Reserves `wanted`, adding the lowest free number if it is taken: "Yard 2".
    std::string claim(const std::string& wanted);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::size_t> lastNumber_;
};

}  // namespace ropewalk
