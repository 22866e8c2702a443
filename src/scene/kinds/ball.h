#pragma once

#include <optional>

#include "base/object_ref.h"
#include "scene/fields.h"

namespace ropewalk {

inline constexpr Range dragRange{0, 1000};
inline constexpr Range ballRadiusRange{0, 1e6};

/// What is thrown along an arc.
struct Ball {
    double radius = 0;
    int bounces = 0;
    double restitution = 0.5;
    double friction = 0;
    /// 0 for a plain ball.
    double bodyHeight = 0;

    /// The same size, without bounces.
    Ball withoutBounces() const { return {.radius = radius, .bodyHeight = bodyHeight}; }

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{.key = "radius",
                    .description = "The radius of the thrown ball, whose centre is on the curve, in metres",
                    .range = ballRadiusRange,
                    .since = 2},
              self.radius...);
        visit(Field{.key = "bounces",
                    .description =
                        "How many bounces to follow, on solids and the ground, past the end if need be",
                    .range = {0, 16},
                    .since = 2},
              self.bounces...);
        visit(Field{.key = "restitution",
                    .description = "The share of its speed towards a surface with which the ball comes back",
                    .range = {0, 1},
                    .since = 2},
              self.restitution...);
        visit(Field{.key = "friction",
                    .description = "The share of its speed along a surface that the ball loses in a bounce",
                    .range = {0, 1},
                    .since = 2},
              self.friction...);
        visit(Field{.key = "body_height",
                    .description = "The height of a character that is as wide as the ball, and has that as "
                                   "its feet, in metres",
                    .range = ballRadiusRange,
                    .since = 2},
              self.bodyHeight...);
    }

    bool operator==(const Ball&) const = default;
};

/// A throw's expected result, which `ropewalk check` verifies. Each part is optional.
struct ThrowExpectation {
    std::optional<bool> clear;
    ObjectRef startsOn;
    ObjectRef hits;
    std::vector<ObjectRef> endsIn;
    std::vector<ObjectRef> staysIn;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"clear", "Whether the ball gets to the arc's end with nothing in its way"},
              self.clear...);
        visit(Field{"starts_on", "The solid that the ball rests on at its start"}, self.startsOn...);
        visit(Field{"hits", "The first solid that it meets, on its way or by landing"}, self.hits...);
        visit(Field{"ends_in", "The zones that must contain it where it ends, after its bounces"},
              self.endsIn...);
        visit(Field{"stays_in", "The zones that must contain it when it has bounced and slid to rest"},
              self.staysIn...);
    }

    /// How many things it requires.
    std::size_t count() const {
        return (clear ? 1 : 0) + (startsOn.empty() ? 0 : 1) + (hits.empty() ? 0 : 1) + endsIn.size() +
               staysIn.size();
    }

    bool operator==(const ThrowExpectation&) const = default;
};

}  // namespace ropewalk
