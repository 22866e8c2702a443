#include "evaluate/evaluator.h"

#include <algorithm>
#include <cassert>

#include <fmt/format.h>

#include "evaluate/kinds/kind_evaluator.h"
#include "evaluate/throws/flights.h"
#include "geometry/regions/convex_pieces.h"
#include "scene/points/points.h"

namespace ropewalk {
namespace {

/// Sets a variable, and puts its old value back at the end of the scope, even if an exception ends it.
template <class Value>
class ScopedValue {
public:
    ScopedValue(Value& variable, std::type_identity_t<Value> value)
        : variable_(variable), old_(std::exchange(variable, value)) {}
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;
    ~ScopedValue() { variable_ = old_; }

private:
    Value& variable_;
    Value old_;
};

/// Adds two opposite corners of each copy.
void addCorners(const PlacedProps& props, std::vector<Vec3>& points) {
    for (const PropCopies& set : props.sets) {
        const Bounds& box = set.asset->soup.bounds();
        for (const Affine& placement : set.placements)
            points.insert(points.end(), {placement(box.min), placement(box.max)});
    }
}

}  // namespace

void Evaluator::budgetImages(const ObjectList& objects) {
    const ObjectList before = std::exchange(budgeted_, objects);
    const auto imageAt = [](const ObjectList& list, std::size_t index) {
        return index < list.size() ? traitsOf(list[index]->shape).image : std::string_view();
    };
    const auto sameImage = [&](std::size_t index) {
        return imageAt(before, index) == imageAt(objects, index);
    };
    if (!std::ranges::all_of(objects.differences(before), sameImage))
        images.keepOnly(imagesOf(objects.all()));
}

void Evaluator::prune(const Scene& scene) {
    // An index holds the objects that it last saw until it is asked again. After a deletion that is too late.
    const EvaluatedScene evaluated{scene, *this};
    if (drawn_.objects().size() > scene.objects.size()) evaluated.drawn();
    if (areas_.objects().size() > scene.objects.size()) evaluated.areas();
    if (world_.objectCount() > scene.objects.size()) evaluated.collisionWorld();
    if (undrapedWorld_.objectCount() > scene.objects.size()) evaluated.undrapedWorld({});
    if (propBudget.objectCount() > scene.objects.size()) propBudget = {};
    if (networkFaults.objectCount() > scene.objects.size()) networkFaults = {};
    if (maps_.objectCount() > scene.objects.size()) maps_ = {};
    slots_.prune();
}

void Evaluator::release(const ObjectPtr& object) {
    // A fill with crossings stays, so that those still count towards the scene's limit.
    const Slots& slots = slots_.get(object, [] { return Slots(); });
    if (!slots.fill || slots.fill->value->cuts == 0) slots_.erase(object->id);
}

ObjectPtr EvaluatedScene::find(ObjectId id) const {
    observe([id](const EvaluatedScene& now) { return WeakObjectPtr(now.scene.find(id)); });
    return scene.find(id);
}

const CollisionWorld& EvaluatedScene::collisionWorld(const Bounds& region) const {
    return updated(&Evaluator::world_, region);
}

const CollisionWorld& EvaluatedScene::undrapedWorld(const Bounds& region) const {
    return updated(&Evaluator::undrapedWorld_, region);
}

const CollisionWorld& EvaluatedScene::updated(CollisionWorld Evaluator::*member, const Bounds& region) const {
    std::vector<Evaluator::Input>* const inputs = evaluator.recording_;
    const ScopedValue paused(evaluator.recording_, nullptr);
    CollisionWorld& world = evaluator.*member;
    world.update(
        scene, evaluator.models.revision(), [&](const ObjectPtr& object) -> std::shared_ptr<const Collider> {
            if (member == &Evaluator::undrapedWorld_ && isDraped(*object)) return nullptr;
            const EvaluatedObject evaluated = (*this)[object];
            if (const std::optional<Area> area = evaluated.area(); area && area->solid)
                return std::make_shared<AreaCollider>(object, *area, evaluated.bounds(), evaluated.index());
            const std::optional<Surface>& surface = evaluated.surface();
            return surface ? std::make_shared<MeshCollider>(object, surface->soup, surface->solid) : nullptr;
        });
    if (inputs != nullptr) {
        inputs->emplace_back([member, region, seen = world.revision()](const EvaluatedScene& now) mutable {
            const CollisionWorld& latest = now.updated(member, region);
            return !latest.changedSince(std::exchange(seen, latest.revision()), region);
        });
    }
    return world;
}

std::vector<ObjectPtr> EvaluatedScene::maps() const {
    evaluator.maps_.update(scene.objects, isMap);
    std::vector<ObjectPtr> maps;
    for (const std::size_t index : evaluator.maps_.indices()) maps.push_back(scene.objects[index]);
    return maps;
}

const SpatialIndex& EvaluatedScene::drawn() const {
    const bool sameModels =
        std::exchange(evaluator.drawnModels_, evaluator.models.revision()) == evaluator.models.revision();
    if (sameModels && scene.objects.differences(evaluator.drawn_.objects()).empty()) return evaluator.drawn_;
    evaluator.dependents_.update(scene.objects, hasDependentShape);
    const auto boxOf = [&](std::size_t index) {
        const EvaluatedObject evaluated = (*this)[scene.objects[index]];
        if (evaluated.picture()) return Bounds{Vec3(-1e100), Vec3(1e100)};
        [[maybe_unused]] std::vector<Evaluator::Input> inputs;
        const ScopedValue recording(evaluator.recording_, &inputs);
        const Bounds box = evaluated.bounds();
        assert((inputs.empty() || hasDependentShape(*evaluated.object)) &&
               "the indexes would not notice a change of its inputs");
        return box;
    };
    evaluator.drawn_.update(scene.objects, boxOf, evaluator.dependents_.indices());
    return evaluator.drawn_;
}

const SpatialIndex& EvaluatedScene::areas() const {
    evaluator.areas_.update(scene.objects, [&](std::size_t index) {
        const EvaluatedObject evaluated = (*this)[scene.objects[index]];
        const std::optional<Area> area = evaluated.area();
        return area ? endlessAlong(area->plane, evaluated.bounds()) : Bounds();
    });
    return evaluator.areas_;
}

std::vector<Vec3> EvaluatedScene::silhouette(std::span<const ObjectPtr> objects) const {
    std::vector<Vec3> points;
    for (const ObjectPtr& object : objects) {
        const EvaluatedObject evaluated = (*this)[object];
        const double height = evaluated.area().value_or(Area()).rise();
        forEachPoint(object->shape, [&](std::size_t /*index*/, Vec3 point) {
            if (isModel(*object)) return;
            points.push_back(point);
            if (height > 0) points.push_back(point + unitY * height);
        });
        if (const SweptLine* sweep = evaluated.sweep()) {
            for (const Vertex& vertex : sweep->mesh.vertices) points.push_back(vertex.position);
            for (const Station& station : sweep->line.stations) points.push_back(station.position);
        }
        if (const std::span<const Flight> flights = untilBlocked(evaluated.flights()); !flights.empty()) {
            for (const Trajectory::Leg& leg : flights.back().trajectory.legs) {
                if (leg.startTime == 0) continue;
                const Bounds box = leg.path.boundsUntil(leg.duration);
                points.insert(
                    points.end(),
                    {leg.path.start, leg.path.at(leg.duration), {box.centre().x, box.max.y, box.centre().z}});
            }
        }
        if (const std::optional<Area> area = evaluated.area(); area && area->curved)
            forEachEdge(*area->rings, [&](Vec2 from, Vec2 /*to*/) { points.push_back(area->toWorld(from)); });
        if (const std::shared_ptr<const PlacedProps> props = evaluated.props()) addCorners(*props, points);
        for (unsigned corner = 0; corner < 8 && isBackdrop(*object); ++corner)
            points.push_back(cornerOf(evaluated.bounds(), corner));
    }
    return points;
}

EvaluatedObject::EvaluatedObject(const EvaluatedScene& owner, ObjectPtr source)
    : scene(owner),
      object(std::move(source)),
      kind_(*std::visit([](const auto& kind) { return &evaluatorFor(kind); }, object->shape)) {}

template <class Value, class Build>
const Value& EvaluatedObject::cached(Evaluator::Slot<Value> Evaluator::Slots::*member,
                                     const Build& build) const {
    Evaluator& evaluator = scene.evaluator;
    Evaluator::Slot<Value>& slot = evaluator.slots_.get(object, [] { return Evaluator::Slots(); }).*member;
    std::vector<Evaluator::Input>* const outer = evaluator.recording_;
    const ScopedValue paused(evaluator.recording_, nullptr);
    if (!slot || !std::ranges::all_of(slot->inputs, [&](Evaluator::Input& input) { return input(scene); })) {
        slot.reset();
        std::vector<Evaluator::Input> inputs;
        evaluator.recording_ = &inputs;
        Value value = build();
        slot = std::make_unique<Evaluator::Result<Value>>(
            Evaluator::Result<Value>{std::move(value), std::move(inputs)});
        ++evaluator.buildCount_;
    }
    // A result that reads this one depends on all that this one does.
    if (outer != nullptr) outer->insert(outer->end(), slot->inputs.begin(), slot->inputs.end());
    return slot->value;
}

const Bounds& EvaluatedObject::pointBounds() const {
    return cached(&Evaluator::Slots::pointBounds, [&] { return ropewalk::pointBounds(object->shape); });
}

Bounds EvaluatedObject::bounds() const {
    return kind_.bounds != nullptr ? kind_.bounds(*this) : ropewalk::pointBounds(object->shape);
}

std::optional<Area> EvaluatedObject::area() const {
    if (kind_.area == nullptr) return {};
    Area flat = kind_.area(*this);
    if (!flat.rings)
        flat.rings = cached(&Evaluator::Slots::rings,
                            [&] { return std::make_shared<const Rings>(kind_.flatten(*this, 0)); });
    return flat;
}

const SweptLine* EvaluatedObject::sweep() const {
    return sharedSweep().get();
}

std::shared_ptr<const SweptLine> EvaluatedObject::sharedSweep() const {
    if (kind_.sweep == nullptr) return nullptr;
    return cached(&Evaluator::Slots::sweep,
                  [&] { return std::make_shared<const SweptLine>(kind_.sweep(*this)); });
}

std::shared_ptr<const PlacedProps> EvaluatedObject::props() const {
    if (kind_.props == nullptr) return nullptr;
    return cached(&Evaluator::Slots::props, [&] { return kind_.props(*this); });
}

std::vector<std::vector<Cubic>> EvaluatedObject::curves() const {
    return kind_.curves != nullptr ? kind_.curves(*this) : std::vector<std::vector<Cubic>>();
}

std::optional<PlacedModel> EvaluatedObject::model() const {
    return kind_.model != nullptr ? std::optional(kind_.model(*this)) : std::nullopt;
}

const std::optional<Surface>& EvaluatedObject::surface() const {
    static const std::optional<Surface> none;
    return kind_.surface != nullptr ? cached(&Evaluator::Slots::surface, [&] { return kind_.surface(*this); })
                                    : none;
}

std::optional<Vec3> EvaluatedObject::marker() const {
    return kind_.marker != nullptr ? std::optional(kind_.marker(*this)) : std::nullopt;
}

std::optional<PlacedPicture> EvaluatedObject::picture() const {
    return kind_.picture != nullptr ? std::optional(kind_.picture(*this)) : std::nullopt;
}

std::span<const Flight> EvaluatedObject::flights() const {
    if (kind_.flights == nullptr) return {};
    return cached(&Evaluator::Slots::flights, [&] { return kind_.flights(*this); });
}

std::optional<Problem> EvaluatedObject::penetration() const {
    if (kind_.penetration == nullptr) return {};
    return cached(&Evaluator::Slots::penetration, [&] { return kind_.penetration(*this); });
}

std::vector<Problem> EvaluatedObject::checkedProblems() const {
    const auto serious = kind_.seriousProblems != nullptr ? kind_.seriousProblems(*this) : std::nullopt;
    if (!serious) return problems();
    std::vector<Problem> found = propertyProblems();
    found.insert(found.end(), serious->begin(), serious->end());
    return found;
}

const std::vector<Problem>& EvaluatedObject::problems() const {
    return cached(&Evaluator::Slots::problems, [&] {
        std::vector<Problem> problems = propertyProblems();
        if (kind_.addProblems != nullptr) kind_.addProblems(*this, problems);
        const std::string image(traitsOf(object->shape).image);
        const auto imageError = [image](const EvaluatedScene& now) {
            return now.evaluator.images.problem(image);
        };
        if (const std::string cause = image.empty() ? "" : scene.observe(imageError); !cause.empty()) {
            const std::optional<PlacedPicture> shown = picture();
            problems.push_back(
                {fmt::format("A checker stands in for the {}. {}.", shown ? "picture" : "texture", cause),
                 shown ? std::optional(shown->origin) : std::nullopt});
        }
        if (std::optional<Problem> problem = penetration()) problems.push_back(std::move(*problem));
        return problems;
    });
}

const std::shared_ptr<const LazyRingQueries>& EvaluatedObject::index() const {
    assert(area());
    return cached(&Evaluator::Slots::index, [&] {
        const Area flat = *area();
        return std::make_shared<const LazyRingQueries>(
            *flat.rings, Rect{toPlane(flat.plane, bounds().min), toPlane(flat.plane, bounds().max)});
    });
}

const Fill& EvaluatedObject::fill(const Progress& progress) const {
    assert(area());
    return *cached(&Evaluator::Slots::fill, [&] {
        const std::shared_ptr<const Rings> rings = area()->rings;
        const std::shared_ptr<std::size_t> used = scene.evaluator.crossings_;
        const std::size_t allowed =
            std::max(limits::crossings - std::min(*used, limits::crossings), vertexCount(*rings));
        auto made = std::make_unique<Fill>(fillRings(*rings, FillRule::EvenOdd, progress, allowed));
        *used += made->cuts;
        return std::shared_ptr<const Fill>(made.release(), [used](const Fill* dropped) {
            *used -= dropped->cuts;
            delete dropped;
        });
    });
}

const Rings& EvaluatedObject::convexPieces() const {
    return cached(&Evaluator::Slots::pieces, [&] {
        Rings pieces = ropewalk::convexPieces(fill());
        // A small ellipse is flattened more finely than a physics engine allows, so its pieces take fewer
        // edges.
        const std::optional<OrientedBox> ellipse = area()->ellipse;
        for (double share = 0.002; ellipse && share < 0.1 && std::ranges::any_of(pieces, isSliver);
             share *= 1.5)
            pieces = ropewalk::convexPieces(
                fillRings({flattenEllipse(*ellipse, share * std::max(ellipse->size.x, ellipse->size.y))}));
        // So is a curve, but it may stray by no more than a sliver is thick.
        for (const double tolerance : {0.004, 0.006, 0.009, 0.014}) {
            if (!area()->curved || std::ranges::none_of(pieces, isSliver)) break;
            Rings coarse = ropewalk::convexPieces(fillRings(kind_.flatten(*this, tolerance)));
            if (!coarse.empty() && std::ranges::none_of(coarse, isSliver)) pieces = std::move(coarse);
        }
        return pieces;
    });
}

std::string describePosition(Vec3 position) {
    const Vec3 rounded = glm::round(position * 1000.0) / 1000.0 + 0.0;
    return fmt::format("({}, {}, {})", rounded.x, rounded.y, rounded.z);
}

}  // namespace ropewalk
