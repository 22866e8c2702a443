#pragma once

#include <memory>

#include "assets/image_cache.h"
#include "evaluate/shape_cache.h"
#include "geometry/regions/fill.h"
#include "scene/scene.h"

namespace ropewalk {

/// Everything that follows from a scene's objects, each part made when it is first asked for.
class Evaluator {
public:
    ShapeCache shapes;
    ImageCache images;

    /// The object must be a polygon.
    const Fill& fill(const ObjectPtr& object, const Progress& progress = {});
    const Rings& pieces(const ObjectPtr& object);
    /// Of any object. A picture's depend on its image, and on the scene's scale.
    Bounds bounds(const ObjectPtr& object, const Settings& settings);

    /// Shares the images' budget among these objects, and frees the pixels of any others. It costs little
    /// when the objects name the same images as last time.
    void budgetImages(const ObjectList& objects);
    /// Makes the meshes and reads the images' headers that the first frame would otherwise wait for.
    void measure(const Scene& scene, const Progress& progress);
    void prune();

private:
    /// Of the fills in the cache, which together may cost only the limit on crossings.
    std::shared_ptr<std::size_t> cuts_ = std::make_shared<std::size_t>(0);
    ObjectCache<std::shared_ptr<const Fill>> fills_;
    ObjectCache<Rings> pieces_;
    ObjectList budgeted_;
};

/// A filled polygon in the world, facing +Y or +Z, or a closed prism. Its texture coordinates are metres,
/// upright in its flat view.
Mesh polygonMesh(const Polygon& polygon, const Fill& fill);

}  // namespace ropewalk
