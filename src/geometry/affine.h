#pragma once

#include <optional>

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include "geometry/bounds.h"

namespace ropewalk {

/// A linear map followed by a shift.
struct Affine {
    glm::dmat3 linear{1};
    Vec3 shift{0};

    Vec3 operator()(Vec3 point) const { return linear * point + shift; }
    /// A box around the image of a box.
    Bounds operator()(const Bounds& box) const {
        Bounds image;
        for (unsigned corner = 0; corner < 8 && !box.empty(); ++corner)
            image.add((*this)(cornerOf(box, corner)));
        return image;
    }
    /// Applies `inner` first.
    Affine operator*(const Affine& inner) const { return {linear * inner.linear, (*this)(inner.shift)}; }
    bool mirrors() const { return glm::determinant(linear) < 0; }
    /// Empty if the map flattens space, or nearly so.
    std::optional<Affine> inverse() const {
        const double longest =
            std::max({glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])});
        if (!(std::abs(glm::determinant(linear)) > 1e-9 * longest * longest * longest)) return {};
        const glm::dmat3 back = glm::inverse(linear);
        return Affine{back, -(back * shift)};
    }
    bool operator==(const Affine&) const = default;
};

}  // namespace ropewalk
