#pragma once

#include <cassert>
#include <functional>

#include "assets/image_cache.h"
#include "assets/models/model_cache.h"
#include "evaluate/collision/collision_world.h"
#include "evaluate/network_faults.h"
#include "evaluate/object_cache.h"
#include "evaluate/prop_budget.h"
#include "geometry/regions/fill.h"
#include "scene/scene.h"

namespace ropewalk {

class EvaluatedObject;
class EvaluatedScene;
struct KindEvaluator;

/// Holds everything that has been computed from a scene. Read it through an `EvaluatedScene`.
///
/// A result is made when it is first asked for. It is kept until its object is replaced or one of its inputs
/// changes. The inputs are recorded as its `KindEvaluator` reads them, so none has to list them.
class Evaluator {
public:
    Evaluator() = default;
    /// For another thread. Copies of the caches share their pixels and triangles.
    Evaluator(ImageCache decoded, ModelCache read) : images(std::move(decoded)), models(std::move(read)) {}

    ImageCache images;
    ModelCache models;
    PropBudget propBudget;
    NetworkFaults networkFaults;

    /// Shares the images' memory budget among these objects, and frees the pixels of any others. It is cheap
    /// when the objects name the same images as last time.
    void budgetImages(const ObjectList& objects);
    /// Lets go of objects that were deleted from this scene, and frees the results of those that are gone.
    void prune(const Scene& scene);
    /// Frees the results of an object that will not be asked about again soon.
    void release(const ObjectPtr& object);
    /// How many results it has made so far.
    std::size_t buildCount() const { return buildCount_; }

private:
    friend class EvaluatedObject;
    friend class EvaluatedScene;

    /// Something that a result was made from. It returns whether that is still the same in a scene.
    using Input = std::function<bool(const EvaluatedScene&)>;

    template <class Value>
    struct Result {
        Value value;
        std::vector<Input> inputs;
    };
    template <class Value>
    using Slot = std::unique_ptr<Result<Value>>;

    /// The results of one state of an object.
    struct Slots {
        Slot<Bounds> pointBounds;
        Slot<std::shared_ptr<const Rings>> rings;
        Slot<std::shared_ptr<const LazyRingQueries>> index;
        Slot<std::shared_ptr<const Fill>> fill;
        Slot<Rings> pieces;
        Slot<std::shared_ptr<const SweptLine>> sweep;
        Slot<std::shared_ptr<const PlacedProps>> props;
        Slot<std::optional<Surface>> surface;
        Slot<std::vector<Flight>> flights;
        Slot<std::optional<Problem>> penetration;
        Slot<std::vector<Problem>> problems;
    };

    ObjectCache<Slots> slots_;
    /// The inputs of the result that is being made, or null.
    std::vector<Input>* recording_ = nullptr;
    std::size_t buildCount_ = 0;
    /// The crossings of all the cached fills, which share one limit.
    std::shared_ptr<std::size_t> crossings_ = std::make_shared<std::size_t>(0);
    SpatialIndex drawn_;
    /// The objects whose box in `drawn_` may change by itself, and the models that those were last found
    /// with.
    FilteredIndices dependents_;
    std::size_t drawnModels_ = 0;
    SpatialIndex areas_;
    CollisionWorld world_;
    CollisionWorld undrapedWorld_;
    ObjectList budgeted_;
    FilteredIndices maps_;
};

/// A scene together with its results. It is two references, so make one wherever it is needed.
class EvaluatedScene {
public:
    const Scene& scene;
    Evaluator& evaluator;

    EvaluatedObject operator[](ObjectPtr object) const;

    // A `KindEvaluator` reads whatever is outside its own object through these four, which record it as an
    // input.

    /// Null if no object has this id.
    ObjectPtr find(ObjectId id) const;
    /// The caller may ask it only about `region`, and then depends only on the solids that reach into that.
    const CollisionWorld& collisionWorld(const Bounds& region = {Vec3(-1e100), Vec3(1e100)}) const;
    /// The same without the draped ropes. A solid draped rope lies on this one, so that none depends on
    /// itself.
    const CollisionWorld& undrapedWorld(const Bounds& region) const;
    /// Returns `read(*this)`, such as a setting or the size of an image. It is read again to detect a change.
    template <class Read>
    auto observe(Read read) const {
        auto value = read(*this);
        if (evaluator.recording_ != nullptr)
            evaluator.recording_->emplace_back(
                [read, value](const EvaluatedScene& now) { return read(now) == value; });
        return value;
    }

    /// The boxes of all that is drawn. A picture's box is unbounded.
    const SpatialIndex& drawn() const;
    /// The boxes of the areas, each unbounded along its normal.
    const SpatialIndex& areas() const;
    /// Like `mapsOf`, but it looks only at the objects that have changed since the last call.
    std::vector<ObjectPtr> maps() const;
    /// Points that outline the objects, for a camera to frame.
    std::vector<Vec3> silhouette(std::span<const ObjectPtr> objects) const;

private:
    const CollisionWorld& updated(CollisionWorld Evaluator::*member, const Bounds& region) const;
};

/// The results of one object. Each is empty or null for an object that has none. A reference to one lasts
/// until the object is evaluated in another scene, or the evaluator is pruned.
class EvaluatedObject {
public:
    EvaluatedObject(const EvaluatedScene& owner, ObjectPtr source);

    const EvaluatedScene scene;
    const ObjectPtr object;

    /// The box around its vertices or control points.
    const Bounds& pointBounds() const;
    /// The box around all that is drawn of it.
    Bounds bounds() const;

    std::optional<Area> area() const;
    const SweptLine* sweep() const;
    /// The same, for a caller that keeps it, or needs to tell when it has been made again.
    std::shared_ptr<const SweptLine> sharedSweep() const;
    /// Null unless it is a rope with props.
    std::shared_ptr<const PlacedProps> props() const;
    /// Its line, or each of its curved rings, as Bézier curves. They are exact where they can be, and
    /// otherwise straight between the stations. They are made on each call.
    std::vector<std::vector<Cubic>> curves() const;
    /// The point that is tested against every area.
    std::optional<Vec3> marker() const;
    std::optional<PlacedPicture> picture() const;
    std::optional<PlacedModel> model() const;
    const std::optional<Surface>& surface() const;
    /// One for each span that has a parabola.
    std::span<const Flight> flights() const;
    /// Whether a ball can fly along it: it is an arch, and there is gravity.
    bool isThrown() const { return !flights().empty() && flights()[0].curve.thrown; }
    /// Where a simulated rope passes through a solid or the ground. It is among `problems` too.
    std::optional<Problem> penetration() const;
    const std::vector<Problem>& problems() const;
    /// All its serious problems, and those warnings that are quick to find.
    std::vector<Problem> checkedProblems() const;
    /// Its broken links, and the properties that do not fit its class. They are among `problems` too.
    std::vector<Problem> propertyProblems() const;

    // These need an area.
    const std::shared_ptr<const LazyRingQueries>& index() const;
    /// It ignores the coordinate along the area's normal, except in a volume.
    Containment locate(Vec3 point) const {
        assert(area());
        const Area flat = *area();
        return flat.atHeight(point.y, index()->locate(toPlane(flat.plane, point)));
    }
    const Fill& fill(const Progress& progress = {}) const;
    const Rings& convexPieces() const;

private:
    template <class Value, class Build>
    const Value& cached(Evaluator::Slot<Value> Evaluator::Slots::*member, const Build& build) const;

    const KindEvaluator& kind_;
};

inline EvaluatedObject EvaluatedScene::operator[](ObjectPtr object) const {
    return {*this, std::move(object)};
}

}  // namespace ropewalk
