#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "scene/kinds/traits.h"

namespace ropewalk {

/// Holds the objects that name it as their parent. It has no keys, position or points of its own.
struct Group {
    template <class Visit, class... Self>
    static void forEachField(Visit&& /*visit*/, Self&... /*self*/) {}

    static KindTraits traits() {
        return {.type = "group", .defaultName = "Group", .defaultColor = Color::rgb(0xaab4c5), .since = 2};
    }
    static std::optional<std::string> validationError() { return {}; }

    static std::span<Ring> pointLists() { return {}; }
    static Vec3 positionOf(Vec2 /*point*/) { return Vec3(0); }
    static void movePoints(const PointSet& /*chosen*/, const std::function<Vec3(Vec3)>& /*move*/) {}
    static void insertPoint(std::size_t /*after*/, Vec3 /*position*/) {}
    static bool erasePoints(const PointSet& /*chosen*/) { return false; }
    bool operator==(const Group&) const = default;
};

}  // namespace ropewalk
