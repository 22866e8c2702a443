#include "formats/exporting/props/prop_looks.h"

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

#include "assets/builtin_textures.h"
#include "base/embedded.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// Registers a model's texture with the job, once, and returns its name there.
std::string textureName(const ExportJob& job, const std::string& model, const CachedImage& texture) {
    if (!texture.image) return {};
    for (const auto& [name, known] : job.modelTextures) {
        if (known.image == texture.image) return name;
    }
    // It is a path that leads through a file, so it names nothing on the disk.
    std::string name = fmt::format("{}/{}-{}.png", model, Path(model).stem(), job.modelTextures.size() + 1);
    job.modelTextures[name] = texture;
    return name;
}

}  // namespace

std::string PropLook::name() const {
    return isBuiltin(set->source) ? set->source.substr(builtinPrefix.size()) : Path(set->source).stem();
}

std::vector<PropLook::Part> PropLook::parts(const ExportJob& job) const {
    // The editor shows both sides of a model's faces. A built-in prop is closed, and needs only one.
    const bool doubleSided = builtinPropModel(set->source) == nullptr;
    std::vector<Part> all;
    for (const ModelMesh& mesh : set->asset->meshes) {
        Part part{baked(mesh),
                  {set->colorOf(mesh, first), textureName(job, set->source, mesh.texture), doubleSided}};
        if (!part.mesh.triangles.empty()) all.push_back(std::move(part));
    }
    return all;
}

std::vector<std::size_t> PropLook::copies() const {
    std::vector<std::size_t> own;
    for (std::size_t copy = first; copy < set->placements.size(); copy += set->colorCount())
        own.push_back(copy);
    return own;
}

std::vector<Affine> PropLook::placements() const {
    std::vector<Affine> own;
    for (const std::size_t copy : copies()) own.push_back(set->placements[copy]);
    return own;
}

std::vector<PropLook> propLooksOf(const EvaluatedObject& item) {
    std::vector<PropLook> looks;
    const std::shared_ptr<const PlacedProps> props = item.props();
    if (!props) return looks;
    for (const PropCopies& set : props->sets) {
        for (std::size_t first = 0; first < set.colorCount(); ++first) looks.push_back({props, &set, first});
    }
    return looks;
}

PropPose::PropPose(const Affine& placement)
    : rotation(0), scale(roundedToDigits(glm::length(placement.linear[0]), 9)) {
    const glm::dquat turn = glm::normalize(glm::quat_cast(placement.linear / scale));
    rotation = glm::dvec4(roundedTo(Vec3(turn.x, turn.y, turn.z), 1e-8), roundedTo(turn.w, 1e-8)) + 0.0;
}

}  // namespace ropewalk
