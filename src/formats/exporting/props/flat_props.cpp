#include "formats/exporting/props/flat_props.h"

#include <map>

#include "assets/models/prop_models.h"
#include "formats/exporting/props/deck.h"
#include "geometry/predicates.h"
#include "geometry/regions/parts.h"
#include "geometry/sweep/frames.h"
#include "shaping/shaping.h"

namespace ropewalk {
namespace {

/// A 2D shape has one colour, so a texture counts as its average.
Vec3 averageShade(const CachedImage& texture) {
    if (!texture.image) return Vec3(1);
    const std::vector<std::uint8_t>& pixels = texture.image->pixels;
    Vec3 sum(0);
    double weight = 0;
    for (std::size_t i = 0; i < pixels.size(); i += 4 * (pixels.size() / 16'388 + 1)) {
        sum += Vec3(pixels[i], pixels[i + 1], pixels[i + 2]) * (pixels[i + 3] / 255.0);
        weight += pixels[i + 3];
    }
    return weight > 0 ? sum / weight : Vec3(1);
}

/// The silhouettes of one mesh of a model, each made once for a direction of view.
class Silhouettes {
public:
    Silhouettes(const ModelMesh& source, Plane plane)
        : mesh_(baked(source).mesh), shade_(averageShade(source.texture)), plane_(plane) {}

    FlatProp of(const Affine& placement, Color color) {
        const Vec3 rounded = glm::round(glm::normalize(normalOf(plane_) * placement.linear) * 200.0) + 0.0;
        const Vec3 sight = glm::normalize(rounded);
        const Vec3 first = underside(sight);
        const Vec3 second = glm::cross(sight, first);
        const auto [entry, fresh] = made_.try_emplace({rounded.x, rounded.y, rounded.z});
        auto& [fill, outline] = entry->second;
        if (fresh) {
            Mesh seen = mesh_;
            for (Vertex& vertex : seen.vertices)
                vertex.position = {glm::dot(vertex.position, first), glm::dot(vertex.position, second), 0};
            outline = footprintOf(seen, Plane::XY);
            fill = fillRings(outline);
        }
        const glm::u8vec3 shaded(Vec3(color.red, color.green, color.blue) * shade_ + 0.5);
        return {fill,
                outline,
                {toPlane(plane_, placement.linear * first), toPlane(plane_, placement.linear * second)},
                toPlane(plane_, placement.shift),
                {shaded.x, shaded.y, shaded.z, color.alpha}};
    }

private:
    Mesh mesh_;
    Vec3 shade_;
    Plane plane_;
    std::map<std::array<double, 3>, std::pair<Fill, Rings>> made_;
};

/// Counter-clockwise, by Andrew's monotone chain.
Ring convexHull(Ring points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    Ring hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && orientation(hull[hull.size() - 2], hull.back(), point) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

}  // namespace

Rings FlatProp::rings() const {
    Rings placed = outline;
    for (Ring& ring : placed) {
        for (Vec2& point : ring) point = (*this)(point);
        if (glm::determinant(linear) < 0) std::ranges::reverse(ring);
    }
    return placed;
}

void forEachFlatProp(const EvaluatedObject& item, Plane plane,
                     const std::function<void(const FlatProp&)>& visit) {
    const std::shared_ptr<const PlacedProps> props = item.props();
    if (!props) return;
    for (const PropCopies& set : props->sets) {
        for (const ModelMesh& mesh : set.asset->meshes) {
            Silhouettes silhouettes(mesh, plane);
            for (std::size_t copy = 0; copy < set.placements.size(); ++copy) {
                FlatProp flat = silhouettes.of(set.placements[copy], set.colorOf(mesh, copy));
                flat.set = &set;
                flat.copy = copy;
                if (!flat.fill.triangles.empty()) visit(flat);
            }
        }
    }
}

Rings coverOfProps(const EvaluatedObject& item, Plane plane) {
    Rings cover;
    const std::shared_ptr<const PlacedProps> props = item.props();
    if (!props) return cover;
    for (const PropCopies& set : props->sets) {
        if (isDeck(set)) {
            std::ranges::move(footprintOf(deckSlabOf(item, set), plane), std::back_inserter(cover));
            continue;
        }
        for (const ModelMesh& mesh : set.asset->meshes) {
            Silhouettes silhouettes(mesh, plane);
            Ring before;
            // Copies that lie almost on top of each other add nothing but work. An odd stride still meets
            // each of their rolls.
            const std::size_t stride = static_cast<std::size_t>(std::min(set.density / 4, 1e9)) | 1U;
            for (std::size_t copy = 0; copy < set.placements.size() + stride - 1; copy += stride) {
                const Rings rings =
                    silhouettes.of(set.placements[std::min(copy, set.placements.size() - 1)], mesh.color)
                        .rings();
                if (set.density <= 0.7) {
                    cover.insert(cover.end(), rings.begin(), rings.end());
                    continue;
                }
                Ring own;
                for (const Ring& ring : rings) own.insert(own.end(), ring.begin(), ring.end());
                before.insert(before.end(), own.begin(), own.end());
                if (Ring hull = convexHull(std::exchange(before, own)); hull.size() >= 3)
                    cover.push_back(std::move(hull));
            }
        }
    }
    return cover;
}

}  // namespace ropewalk
