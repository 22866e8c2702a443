#pragma once

#include <unordered_map>
#include <vector>

#include "scene/zones.h"

namespace ropewalk {

/// Where each of a scene's probes is. After an edit it asks again only about the probes that it can affect.
class Occupancy {
public:
    Occupancy() = default;
    Occupancy(const Scene& scene, ShapeCache& shapes) { follow(scene, shapes); }

    void follow(const Scene& scene, ShapeCache& shapes);

    const std::vector<Holder>& holders(ObjectId probe) const { return holders_.at(probe); }
    /// Whether a polygon holds any probe, and so is red.
    bool occupied(ObjectId polygon) const { return guests_.contains(polygon); }

private:
    void forget(ObjectId probe);
    void locate(const Object& probe, const Scene& scene, ShapeCache& shapes);

    /// What the holders point into.
    ObjectList objects_;
    std::unordered_map<ObjectId, std::vector<Holder>> holders_;
    /// How many probes each occupied polygon holds.
    std::unordered_map<ObjectId, std::size_t> guests_;
};

}  // namespace ropewalk
