#pragma once

#include <algorithm>
#include <map>
#include <mutex>

#include "api/c.h"
#include "api/ropewalk.h"

// The structs of c.h, each together with the storage that it points to.
namespace ropewalk {

/// A view for C of each object's data. It is made when first asked for, and stays at its address.
template <class View>
class ViewCache {
public:
    const View& get(const v1::Scene& scene, std::string_view key) const {
        const std::scoped_lock lock(mutex_);
        const auto found = views_.find(key);
        return (found != views_.end() ? found : views_.try_emplace(std::string(key), scene, key).first)
            ->second;
    }

private:
    mutable std::mutex mutex_;
    mutable std::map<std::string, View, std::less<>> views_;
};

/// The enumerations of the two headers have the same order.
struct PropertiesView {
    PropertiesView(const v1::Scene& scene, std::string_view name) : source(scene.properties(name)) {
        for (const auto& [key, type, text, integer, number] : source)
            items.push_back({key.c_str(), static_cast<std::int32_t>(type), text.c_str(), integer, number});
    }

    std::vector<v1::Scene::Property> source;
    std::vector<ropewalk_property> items;
};

struct OutlineView {
    OutlineView(const v1::Scene& scene, std::string_view name) {
        const v1::Scene::Outline source = scene.outline(name);
        for (const auto& ring : source.rings) {
            sizes.push_back(ring.size());
            for (const auto& vertex : ring) vertices.insert(vertices.end(), vertex.begin(), vertex.end());
        }
        outline = {static_cast<std::int32_t>(source.plane),
                   source.solid ? 1 : 0,
                   source.offset,
                   source.height,
                   sizes.size(),
                   sizes.data(),
                   vertices.size() / 2,
                   vertices.data(),
                   source.volume ? 1 : 0};
    }

    std::vector<std::size_t> sizes;
    std::vector<double> vertices;
    ropewalk_outline outline{};
};

struct LaunchesView {
    LaunchesView(const v1::Scene& scene, std::string_view name) {
        for (const v1::Scene::Launch& source : scene.launches(name)) {
            ropewalk_launch launch{.span = source.span, .seconds = source.seconds, .gravity = source.gravity};
            std::ranges::copy(source.start, launch.start);
            std::ranges::copy(source.velocity, launch.velocity);
            std::ranges::copy(source.end, launch.end);
            items.push_back(launch);
        }
    }

    std::vector<ropewalk_launch> items;
};

/// A `ropewalk_mesh` together with the arrays that it points to.
struct OwnedMesh : ropewalk_mesh {
    explicit OwnedMesh(v1::Mesh made) : ropewalk_mesh{}, source(std::move(made)) {
        static_assert(sizeof(v1::Point) == 3 * sizeof(double));
        vertex_count = source.positions.size();
        positions = reinterpret_cast<const double*>(source.positions.data());
        normals = reinterpret_cast<const double*>(source.normals.data());
        uvs = reinterpret_cast<const double*>(source.uvs.data());
        index_count = source.indices.size();
        indices = source.indices.data();
    }

    v1::Mesh source;
};

}  // namespace ropewalk
