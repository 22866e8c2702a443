#pragma once

#include "formats/exporting/export_job.h"
#include "formats/gltf/gltf_file.h"
#include "physics/animation/skeleton.h"

namespace ropewalk {

/// The bones of one rope in an animated glTF file. They are siblings, and each has a channel for its position
/// and one for its rotation.
class GltfRig {
public:
    /// `times` is the accessor from `addFrameTimes`.
    GltfRig(const EvaluatedObject& item, const LineMotion& motion, GltfFile& file, std::size_t times);

    /// The times of the frames, with the first again at the loop's end.
    static std::size_t addFrameTimes(const Animation& animation, GltfFile& file);

    std::size_t boneCount() const { return skeleton_.bones().size(); }
    /// Where a bone is in the first frame.
    Vec3 positionOf(std::size_t bone) const { return motion_.rest.points()[skeleton_.bones()[bone]]; }
    /// The bone that carries what is this far along the rope.
    std::size_t boneAt(double distance) const { return skeleton_.blendAt(distance).nearest(); }

    /// Makes a node move as a bone does. Its parent stands at `origin`.
    void animate(std::size_t bone, std::size_t node, Vec3 origin);
    /// For a mesh in the world's coordinates, given the node of each bone. Returns the skin's index.
    std::size_t addSkin(const std::vector<std::size_t>& nodes);
    /// Writes the joints and weights of the first `count` vertices of the rope's mesh, or of a path's points.
    void writeWeights(JsonWriter& out, std::size_t count);

private:
    /// How far along the centre line each vertex is.
    std::vector<double> vertexDistances(std::size_t count) const;

    const SweptLine& sweep_;
    const LineMotion& motion_;
    Skeleton skeleton_;
    GltfFile& file_;
    std::size_t times_;
};

}  // namespace ropewalk
