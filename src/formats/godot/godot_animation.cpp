#include "formats/godot/godot_animation.h"

#include "formats/exporting/flat_line.h"
#include "formats/godot/godot_text.h"
#include "geometry/rounding.h"
#include "physics/animation/line_motion.h"

namespace ropewalk {
namespace {

const LineMotion* motionOf(const ExportJob& job, const EvaluatedObject& item) {
    return job.animation != nullptr ? job.animation->motionOf(item.object->id) : nullptr;
}

/// A hundredth of a pixel cannot be seen, and more digits would double the file.
Vec2 shortened(Vec2 pixels) {
    return Vec2(roundedTo(Vec3(pixels, 0), 0.01)) + 0.0;
}

}  // namespace

void GodotAnimation::addLine(const EvaluatedObject& item, const std::string& path, Vec2 origin) {
    const LineMotion* motion = motionOf(job_, item);
    if (motion == nullptr) return;
    const std::vector<Station> stations = drawnLineOf(*item.sweep(), projection_.plane()).first.stations;
    addTrack(path + ":points", [&](std::size_t frame) {
        std::vector<Vec2> points;
        points.reserve(stations.size());
        for (std::size_t i = 0; i < stations.size(); ++i) {
            const Vec3 aside = stations[i].position - motion->rest.points()[i];
            points.push_back(shortened(
                projection_.pixel(motion->frames[frame][i] + motion->turnAt(i, frame) * aside) - origin));
        }
        return scene_.pointArray(points);
    });
}

void GodotAnimation::addProp(const EvaluatedObject& item, const FlatProp& prop, const GodotNode& node) {
    const LineMotion* motion = motionOf(job_, item);
    if (motion == nullptr) return;
    const MeasuredLine& rest = motion->rest;
    const PropLayout& layout = prop.set->layout;
    const Affine& placement = prop.set->placements[prop.copy];
    const double distance = layout.distanceOf(prop.copy, rest.length());
    const std::size_t before = rest.segmentAt(distance);
    const double share =
        nearestOnSegment(rest.at(distance), rest.points()[before], rest.points()[before + 1]);
    const auto turnAt = [&](std::size_t frame) {
        return layout.upright
                   ? glm::dquat(1, 0, 0, 0)
                   : glm::slerp(motion->turnAt(before, frame), motion->turnAt(before + 1, frame), share);
    };
    addTrack(node.path() + ":position", [&](std::size_t frame) {
        const Vec3 onLine = glm::mix(motion->frames[frame][before], motion->frames[frame][before + 1], share);
        const Vec3 moved = onLine + turnAt(frame) * (placement.shift - rest.at(distance));
        return godotVector(shortened(node.position + projection_.pixel(moved - placement.shift)));
    });
    if (layout.upright) return;
    addTrack(node.path() + ":rotation", [&](std::size_t frame) {
        // The part of the turn that is about the view's axis. Godot's angles are clockwise.
        const glm::dquat turn = turnAt(frame);
        const double about = glm::dot(Vec3(turn.x, turn.y, turn.z), normalOf(projection_.plane()));
        return godotReal(roundedTo(-2 * std::atan2(about, turn.w), 1e-4) + 0.0);
    });
}

/// Godot goes from the last key on to the first by itself.
void GodotAnimation::addTrack(const std::string& property,
                              const std::function<std::string(std::size_t frame)>& valueAt) {
    std::vector<std::string> times;
    std::vector<std::string> values;
    for (std::size_t frame = 0; frame < job_.animation->frameCount; ++frame) {
        times.push_back(godotReal(roundedTo(job_.animation->timeOf(frame), 1e-4)));
        values.push_back(valueAt(frame));
    }
    tracks_ += fmt::format(
        "tracks/{0}/type = \"value\"\ntracks/{0}/path = {1}\ntracks/{0}/interp = 1\ntracks/{0}/loop_wrap = "
        "true\n"
        "tracks/{0}/keys = {{\n\"times\": PackedFloat32Array({2}),\n\"update\": 0,\n\"values\": [{3}]\n}}\n",
        trackCount_++, godotNodePath(property), fmt::join(times, ", "), fmt::join(values, ", "));
}

void GodotAnimation::addPlayer() {
    if (trackCount_ == 0) return;
    const std::string animation = scene_.addResource(
        "Animation", fmt::format("resource_name = \"sway\"\nlength = {}\nloop_mode = 1\n{}",
                                 godotReal(job_.animation->seconds), std::exchange(tracks_, {})));
    const std::string library =
        scene_.addResource("AnimationLibrary", fmt::format("_data = {{\n\"sway\": {}\n}}\n", animation));
    NameAllocator names;
    for (const ObjectPtr& object : job_.objects) names.reserve(godotNodeName(object->name));
    scene_.add({.name = names.claim("AnimationPlayer"),
                .type = "AnimationPlayer",
                .settings = fmt::format("libraries = {{\n\"\": {}\n}}\nautoplay = \"sway\"\n", library)});
}

}  // namespace ropewalk
