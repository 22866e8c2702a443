#include "evaluate/throws/clearance.h"

#include <map>

#include "evaluate/throws/body.h"
#include "evaluate/throws/flights.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// The chord of a flight between two times, and the solid that is closest to it.
struct Chord {
    double first;
    double last;
    std::optional<ClosestSolid> closest;
    /// The flight's own distance differs from the chord's by at most this.
    double error;
    /// If it is set, only the surfaces in this region were looked at.
    const ConvexRegion* within;

    double distance() const {
        if (!closest) return unreachable;
        return closest->distance;
    }
};

/// Finds the moments at which a ball passes a surface, which are the local minima of its distance from that.
class ClearanceSearch {
public:
    /// `counted` says which of the ends count with their own gap when they are in the air.
    ClearanceSearch(const CollisionWorld& world, const Ballistic& path, double duration, double radius,
                    ObjectId except, CountedEnds counted)
        : world_(world),
          path_(path),
          duration_(duration),
          radius_(radius),
          except_(except),
          counted_(counted) {}

    /// Returns `known` unless it finds a smaller gap.
    std::optional<Clearance> run(const std::optional<Clearance>& known) {
        least_ = known;
        // The chords are shorter near the ends, where a near miss must be told from the take-off or the
        // landing.
        constexpr std::array shares{0.0, 0.004, 0.016, 0.04, 0.08, 0.14, 0.22,  0.31,  0.4, 0.5,
                                    0.6, 0.69,  0.78,  0.86, 0.92, 0.96, 0.984, 0.996, 1.0};
        std::vector<Chord> chords;
        for (std::size_t i = 1; i < shares.size(); ++i)
            chords.push_back(chordOf(path_.timeAtShare(shares[i - 1], duration_),
                                     path_.timeAtShare(shares[i], duration_), unreachable, nullptr));
        tryMinimaOf(chords);
        if (!takesOff_ && !lands_) return least_;
        // Near an end that is on a floor, that floor is closest, and hides an obstacle. So look again without
        // it.
        const ConvexRegion overStart = regionInFrontOf(world_, justAfterStart(path_, duration_), except_);
        const ConvexRegion overEnd = regionInFrontOf(world_, justBeforeEnd(path_, duration_), except_);
        for (Chord& chord : chords) {
            const bool early = takesOff_ && (!lands_ || chord.first + chord.last < duration_);
            // What is further than this is no obstacle, and looking for it could take every face of a sloping
            // floor.
            const double limit =
                std::max(glm::distance(path_.start, path_.at(duration_)) / 2, 2 * chord.distance());
            chord = chordOf(chord.first, chord.last, limit, early ? &overStart : &overEnd);
        }
        tryMinimaOf(chords);
        return least_;
    }

private:
    Chord chordOf(double first, double last, double limit, const ConvexRegion* within) const {
        const double error = path_.sagBetween(first, last);
        if (least_) limit = std::min(limit, least_->gap + radius_ + error);
        return {first, last,
                world_.closestSolid(path_.at(first), path_.at(last), limit, {except_, false, within}), error,
                within};
    }
    bool touchesAt(double time) const {
        return world_.closestSolid(path_.at(time), radius_ + 2 * skin_, {except_}).has_value();
    }

    void tryMinimaOf(std::span<const Chord> chords) {
        // Along a wall every chord is a minimum, and a few tell as much as all.
        constexpr int mostTried = 4;
        std::multimap<double, std::span<const Chord>> minima;
        for (std::size_t i = 0; i < chords.size(); ++i) {
            const bool onSurface = (i == 0 && takesOff_) || (i + 1 == chords.size() && lands_);
            if (onSurface && chords[i].distance() <= radius_ + 2 * skin_) continue;
            const std::size_t first = std::max<std::size_t>(i, 1) - 1;
            const auto around = chords.subspan(first, std::min(i + 2, chords.size()) - first);
            if (chords[i].closest &&
                std::ranges::min(around, {}, &Chord::distance).distance() == chords[i].distance())
                minima.emplace(chords[i].distance() - chords[i].error, around);
        }
        int tried = 0;
        for (const auto& [bound, around] : minima) {
            if (tried++ == mostTried || (least_ && bound - radius_ >= least_->gap)) break;
            offer(closestOf({around.begin(), around.end()}));
        }
    }

    /// Branch and bound: halves the chord that may be closest, until its error no longer matters.
    Chord closestOf(std::vector<Chord> chords) const {
        constexpr int mostHalvings = 32;
        for (int round = 0; round < mostHalvings; ++round) {
            Chord& least = *std::ranges::min_element(
                chords, {}, [](const Chord& chord) { return chord.distance() - chord.error; });
            if (least.error <= std::min(skin_, 1e-6) || !least.closest) break;
            const Chord whole = least;
            const double middle = (whole.first + whole.last) / 2;
            const double limit = whole.distance() + 2 * whole.error;
            least = chordOf(whole.first, middle, limit, whole.within);
            chords.push_back(chordOf(middle, whole.last, limit, whole.within));
        }
        return std::ranges::min(chords, {},
                                [](const Chord& chord) { return chord.distance() + chord.error; });
    }

    void offer(const Chord& chord) {
        if (!chord.closest) return;
        const double time = std::lerp(chord.first, chord.last, chord.closest->share);
        const Vec3 position = path_.at(time);
        const auto closest = world_.closestSolid(position, chord.distance() + 2 * chord.error + skin_,
                                                 {except_, false, chord.within});
        if (!closest || (least_ && closest->distance - radius_ >= least_->gap)) return;
        const bool endInTheAir = (time == 0 && !takesOff_ && counted_ == CountedEnds::Both) ||
                                 (time == duration_ && !lands_ && counted_ != CountedEnds::Neither);
        const bool passing = std::abs(glm::dot(closest->normal, unitOr(path_.velocityAt(time), unitY))) < 0.1;
        // An edge between two faces of a flat surface is passed too, but one of those faces is closer.
        const double step = std::min(closest->distance, 1e4 * skin_);
        const Vec3 beside = position - closest->normal * (closest->distance - step);
        if ((endInTheAir || passing) && !world_.closestSolid(beside, step * 0.999, {except_}))
            least_ = {closest->solid, std::max(0.0, closest->distance - radius_), position, closest->normal,
                      radius_};
    }

    const CollisionWorld& world_;
    const Ballistic& path_;
    double duration_;
    double radius_;
    ObjectId except_;
    CountedEnds counted_;
    double skin_ = skinOf(path_, duration_);
    bool takesOff_ = touchesAt(0);
    bool lands_ = touchesAt(duration_);
    std::optional<Clearance> least_;
};

}  // namespace

std::optional<Clearance> clearanceOf(const EvaluatedObject& arc, const Flight& flight, CountedEnds counted) {
    const ArcCurve& curve = flight.curve;
    if (flight.blocked() && flight.solidHit() != 0)
        return Clearance{flight.hit->solid, 0, flight.hit->position, flight.hit->normal};
    const Ball ball = curve.thrown ? flight.ball : Ball();
    std::vector<BodyPart> parts = bodyPartsOf(ball, curve);
    parts.insert(parts.begin(), {Vec3(0), ball.radius});
    std::optional<Clearance> least;
    for (const BodyPart& part : parts) {
        Ballistic path = curve.path;
        path.start += part.offset;
        // At either end, the other parts are over the floor that the ball rests on.
        least = ClearanceSearch(arc.scene.collisionWorld(), path,
                                flight.hit ? flight.hit->time : curve.duration, part.radius, arc.object->id,
                                part.offset == Vec3(0) ? counted : CountedEnds::Neither)
                    .run(least);
    }
    return least;
}

std::optional<double> lowestClearFocal(const CollisionWorld& world, const Object& arc, double gravity,
                                       double flattest, double highest, const Progress& progress) {
    // Under a ceiling or through a window only some heights are clear, so every height is tried, in these
    // steps.
    constexpr double step = 1.002;
    const Rope& rope = *arc.as<Rope>();
    const RopePath& path = rope.path;
    // The span that was blocked last is likely to be again, and is tried first.
    std::size_t blocked = 0;
    const auto isClear = [&](double focal) {
        for (std::size_t i = 0; i < path.spanCount(); ++i) {
            const std::size_t span = (blocked + i) % path.spanCount();
            const auto curve =
                ArcCurve::through(path.position(span), path.spanEnd(span), focal, gravity, path.drag);
            if (!curve || !flyAlong(world, span, *curve, rope.ball.withoutBounces(), arc.id).blocked())
                continue;
            blocked = span;
            return false;
        }
        return true;
    };
    const int count = static_cast<int>(std::log(flattest / highest) / std::log(step));
    const auto focalAt = [&](int index) { return roundedToDigits(flattest / std::pow(step, index), 5); };
    for (int index = 0; index <= count; ++index) {
        progress.reach(1.0 * index / (count + 1));
        if (!isClear(focalAt(index))) continue;
        // An engine's steps cut the curve's corners, so a bare graze would not do.
        const int lowest = index;
        while (lowest > 0 && index < lowest + 3 && isClear(focalAt(index + 1))) ++index;
        return focalAt(index);
    }
    return {};
}

}  // namespace ropewalk
