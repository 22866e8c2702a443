#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "scene/scene.h"

namespace ropewalk {

/// A scene in the history, as what differs from its neighbour: the scene one step nearer to the present. Of a
/// large object it keeps only how the points differ.
class SceneDelta {
public:
    SceneDelta(const Scene& scene, const Scene& neighbour);

    /// Gives the scene back to the last bit, from a neighbour with the same content as before.
    Scene unpack(const Scene& neighbour) const;

private:
    /// Each point is expected at its counterpart in the neighbour, plus `shift`. Counterparts count from the
    /// start up to `split`, and from the end after that, which allows for an insertion or a removal.
    struct Patch {
        std::vector<std::size_t> listSizes;
        std::size_t split;
        Vec3 shift;
        std::vector<std::pair<std::size_t, Vec3>> exceptions;

        Vec3 expected(std::size_t index, std::size_t count, std::span<const Vec3> theirs) const;
    };

    struct Change {
        std::size_t index;
        /// With a patch, it has no points.
        ObjectPtr object;
        std::unique_ptr<const Patch> patch;
    };

    static Change packed(std::size_t index, const ObjectPtr& object, const Object* counterpart);
    static ObjectPtr unpacked(const Change& change, const Object& counterpart);

    Settings settings_;
    ObjectId lastId_;
    std::size_t size_;
    std::vector<Change> changes_;
};

}  // namespace ropewalk
