#include "formats/godot/godot_paths.h"

#include "formats/exporting/game_object.h"
#include "formats/godot/godot_text.h"

namespace ropewalk {

GodotPaths::GodotPaths(const ExportJob& job, const FlatProjection& projection)
    : job_(job),
      projection_(projection),
      names_(job.scene.scene.objects.all(), godotNodeName),
      chosen_(job.objects.begin(), job.objects.end()) {}

std::string GodotPaths::pathOf(const Object& object) const {
    const Object* parent = job_.scene.scene.parentOf(object);
    return parent != nullptr ? pathOf(*parent) + '/' + nameOf(object) : nameOf(object);
}

std::string GodotPaths::parentOf(const Object& object) const {
    const Object* parent = job_.scene.scene.parentOf(object);
    return parent != nullptr ? pathOf(*parent) : ".";
}

std::string GodotPaths::targetOf(const Object& owner, const std::string& key, const Link& link) const {
    const ObjectPtr target = job_.scene.scene.find(link.target);
    if (!target) return {};
    if (chosen_.contains(target) && projection_.omissionOf(job_.scene[target], LineWidths::Drawn).empty())
        return pathOf(*target);
    warnOfLostLink(job_, owner, key, *target);
    return {};
}

std::string relativeNodePath(std::string from, const std::string& to) {
    const std::string target = to + '/';
    std::string path;
    // Climb until the target is at or below `from`.
    for (from += '/'; !target.starts_with(from); path += "../") {
        from.pop_back();
        from.erase(from.rfind('/') + 1);
    }
    path += target.substr(from.size());
    return path.empty() ? "." : path.substr(0, path.size() - 1);
}

}  // namespace ropewalk
