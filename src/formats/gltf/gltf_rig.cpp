#include "formats/gltf/gltf_rig.h"
#include "base/text.h"

namespace ropewalk {

GltfRig::GltfRig(const EvaluatedObject& item, const LineMotion& motion, GltfFile& file, std::size_t times)
    : sweep_(*item.sweep()),
      motion_(motion),
      skeleton_(motion, item.props() != nullptr),
      file_(file),
      times_(times) {
    if (boneCount() > UINT16_MAX)
        throw Error("{} needs more than the limit of {}; split it", inQuotes(item.object->name),
                    counted(UINT16_MAX, "bone"));
}

std::size_t GltfRig::addFrameTimes(const Animation& animation, GltfFile& file) {
    std::vector<float> times(animation.frameCount + 1);
    for (std::size_t frame = 0; frame < times.size(); ++frame)
        times[frame] = static_cast<float>(animation.timeOf(frame));
    return file.addTimes(times);
}

void GltfRig::animate(std::size_t bone, std::size_t node, Vec3 origin) {
    const std::size_t point = skeleton_.bones()[bone];
    std::vector<float> positions;
    std::vector<float> rotations;
    for (std::size_t key = 0; key <= motion_.frames.size(); ++key) {
        const std::size_t frame = key % motion_.frames.size();
        const glm::vec3 position(motion_.frames[frame][point] - origin);
        const glm::quat turn(motion_.turnAt(point, frame));
        positions.insert(positions.end(), {position.x, position.y, position.z});
        rotations.insert(rotations.end(), {turn.x, turn.y, turn.z, turn.w});
    }
    const auto addChannel = [&](const char* path, std::size_t values) {
        const std::size_t sampler = file_.samplers.add(
            [&](JsonWriter& out) { out.member("input", times_).member("output", values); });
        file_.channels.add([&](JsonWriter& out) {
            out.member("sampler", sampler)
                .key("target")
                .beginObject()
                .member("node", node)
                .member("path", path)
                .end();
        });
    };
    addChannel("translation", file_.addValues(positions, 3));
    addChannel("rotation", file_.addValues(rotations, 4));
}

std::size_t GltfRig::addSkin(const std::vector<std::size_t>& nodes) {
    std::vector<float> matrices;
    for (std::size_t bone = 0; bone < boneCount(); ++bone) {
        const glm::vec3 back(0.0 - positionOf(bone));
        matrices.insert(matrices.end(), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, back.x, back.y, back.z, 1});
    }
    const std::size_t inverses = file_.addValues(matrices, 16);
    return file_.skins.add(
        [&](JsonWriter& out) { out.member("inverseBindMatrices", inverses).key("joints").points(nodes); });
}

/// Each vertex's distance along the centre line. Its unscaled v is only a first guess, since a tube's elbows
/// shorten that.
std::vector<double> GltfRig::vertexDistances(std::size_t count) const {
    const MeasuredLine& line = motion_.rest;
    std::vector<double> distances(count);
    if (sweep_.isPath()) {
        for (std::size_t i = 0; i < count; ++i) distances[i] = line.distanceTo(i);
        return distances;
    }
    Stroke unscaled = sweep_.stroke;
    unscaled.uvScale = Vec2(1);
    const std::vector<Vertex> vertices = sweep(sweep_.line, unscaled).mesh.vertices;
    double most = 1e-300;
    for (const Vertex& vertex : vertices) most = std::max(most, vertex.uv.y);
    for (std::size_t i = 0; i < count; ++i) {
        const double guess = vertices[i].uv.y * line.length() / most;
        const double doubt = unscaled.width + std::abs(most - line.length());
        distances[i] = line.nearestDistance(vertices[i].position, line.segmentAt(guess - doubt),
                                            line.segmentAt(guess + doubt));
    }
    return distances;
}

void GltfRig::writeWeights(JsonWriter& out, std::size_t count) {
    std::vector<std::uint16_t> joints;
    std::vector<float> weights;
    for (const double distance : vertexDistances(count)) {
        const Skeleton::Blend blend = skeleton_.blendAt(distance);
        // In such steps two weights sum to exactly 1. A joint of no weight must be 0.
        const auto next = static_cast<float>(std::round(blend.next * 1024) / 1024);
        joints.insert(joints.end(), {static_cast<std::uint16_t>(next < 1 ? blend.bone : 0),
                                     static_cast<std::uint16_t>(next > 0 ? blend.bone + 1 : 0), 0, 0});
        weights.insert(weights.end(), {1 - next, next, 0, 0});
    }
    out.member("JOINTS_0", file_.addJoints(joints)).member("WEIGHTS_0", file_.addAttribute(weights, 4));
}

}  // namespace ropewalk
