#pragma once

#include "assets/models/prop_models.h"
#include "formats/exporting/export_job.h"
#include "formats/exporting/material.h"

namespace ropewalk {

// For 3D formats.

/// The copies of a prop that have one colour, and so can share a mesh.
struct PropLook {
    std::shared_ptr<const PlacedProps> owner;
    const PropCopies* set;
    /// The index of its first copy.
    std::size_t first;

    struct Part : BakedMesh {
        Material material;
    };
    /// Looks with equal keys have equal parts.
    using Key = std::pair<std::string, std::optional<Color>>;

    Key key() const {
        return {set->source, set->colors.empty() ? std::nullopt : std::optional(set->colors[first])};
    }
    /// Its model's name, such as "plank".
    std::string name() const;
    /// One for each material. The job can then give their textures.
    std::vector<Part> parts(const ExportJob& job) const;
    /// The indices of its copies in the set, and their placements.
    std::vector<std::size_t> copies() const;
    std::vector<Affine> placements() const;
};

std::vector<PropLook> propLooksOf(const EvaluatedObject& item);

/// A copy's placement as a scene graph has it, without needless digits.
struct PropPose {
    explicit PropPose(const Affine& placement);

    /// A quaternion's x, y, z and w.
    glm::dvec4 rotation;
    double scale;
};

}  // namespace ropewalk
