#pragma once

#include "base/object_ref.h"
#include "scene/kinds/traits.h"

namespace ropewalk {

/// A probe's expected result, which `ropewalk check` verifies.
struct Expectation {
    std::vector<ObjectRef> inside;
    std::vector<ObjectRef> outside;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"inside", "The polygons that must contain it; the boundary counts"}, self.inside...);
        visit(Field{.key = "outside", .description = "The polygons that must not", .dropsDeleted = true},
              self.outside...);
    }

    bool operator==(const Expectation&) const = default;
};

/// A point that is tested against every polygon.
struct Probe {
    Vec3 position{0};
    Expectation expect;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"position", "[x, y, z] in metres", coordinateRange, KeyPresence::Required},
              self.position...);
        visit(Field{"expect", "What ropewalk check requires of it"}, self.expect...);
    }

    static KindTraits traits() { return {"probe", "Probe", Color::rgb(0xf2f5fa)}; }

    bool operator==(const Probe&) const = default;
};

}  // namespace ropewalk
