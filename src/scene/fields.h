#pragma once

#include <array>
#include <concepts>
#include <string>
#include <string_view>

#include "base/limits.h"
#include "scene/scene.h"

// Each field's key and range, for the reader, the writer and the inspector. Its default is the value that the
// member starts with.
namespace ropewalk {

struct Range {
    double least;
    double most;
    bool excludesLeast = false;
    /// Zero aside, no value may be nearer to zero than this.
    double leastSize = 0;

    bool holds(double value) const {
        return (excludesLeast ? value > least : value >= least) && value <= most &&
               (value == 0 || std::abs(value) >= leastSize);
    }
    /// The nearest value that it holds.
    double nearest(double value) const;
    /// What is wrong with a value that it does not hold: "must be above 0, not -1".
    std::string complaint(double value) const;
};

inline constexpr Range coordinateRange{-limits::coordinate, limits::coordinate};
inline constexpr Range sizeRange{0, limits::coordinate, true};

enum class Presence {
    Optional,     ///< left out of a saved file while it has its default
    AlwaysSaved,  ///< optional, but too telling to leave out
    Required,
};

/// The member's type says how it is spelled in JSON. The range applies to each number in it.
struct Field {
    std::string_view key;
    Range range = coordinateRange;
    Presence presence = Presence::Optional;
};

/// An enumeration, with a word for each value in order.
template <std::size_t Count>
struct ChoiceField : Field {
    std::array<std::string_view, Count> words;
};

/// Text that is a path relative to the scene file, or a built-in name.
struct PathField : Field {};

/// A list of numbers that may be given as one number.
struct SpreadField : Field {};

namespace fields {
inline constexpr Field schema{"$schema"};

inline constexpr Field gravity{"gravity", {0, 1e6}};
inline constexpr Field wind{"wind", {-1000, 1000}};
inline constexpr Field ground{"ground"};
inline constexpr Field pixelsPerMetre{"pixels_per_metre", {1e-6, 1e6}};
inline constexpr PathField exportTo{{"export_to"}};
inline constexpr Field exportOnly{"export_only"};
inline constexpr ChoiceField<3> exportView{{"export_view"}, {"3d", "top", "front"}};
inline constexpr Field exportSize{"export_size", {1, limits::imageSide}};
inline constexpr ChoiceField<2> exportAxes{{"export_axes"}, {"ropewalk", "unity"}};

inline constexpr Field color{"color"};
inline constexpr Field visible{"visible"};
inline constexpr Field locked{"locked"};
inline constexpr Field properties{"properties"};

inline constexpr Field rings{"rings", coordinateRange, Presence::Required};
inline constexpr ChoiceField<2> ribbonPlane{{"plane"}, {"xz", "xy"}};
inline constexpr ChoiceField<2> plane{{"plane", {}, Presence::AlwaysSaved}, ribbonPlane.words};
inline constexpr Field offset{"offset"};
inline constexpr Field solid{"solid"};
inline constexpr Field height{"height", sizeRange};

inline constexpr Field position{"position", coordinateRange, Presence::Required};
inline constexpr Field expect{"expect"};
inline constexpr Field inside{"inside"};
inline constexpr Field outside{"outside"};

inline constexpr PathField path{{"path", {}, Presence::Required}};
inline constexpr Field corner{"position", coordinateRange, Presence::AlwaysSaved};
inline constexpr Field pictureWidth{"width", sizeRange};
inline constexpr Field opacity{"opacity", {0, 1}};

inline constexpr Field points{"points", coordinateRange, Presence::Required};
inline constexpr ChoiceField<5> curve{{"curve"}, {"polyline", "parabola", "catenary", "spline", "simulated"}};
inline constexpr ChoiceField<3> profile{{"profile"}, {"ribbon", "wall", "tube"}};
inline constexpr Field width{"width", sizeRange, Presence::AlwaysSaved};
inline constexpr Field focal{"focal", {-limits::coordinate, limits::coordinate, false, 1e-9}};
inline constexpr SpreadField slack{{"slack", {0, 1000}}};
inline constexpr Field closed{"closed"};
inline constexpr Field twoSided{"two_sided"};
inline constexpr ChoiceField<3> join{{"join"}, {"miter", "bevel", "round"}};
inline constexpr ChoiceField<3> cap{{"cap"}, {"butt", "square", "round"}};
inline constexpr Field widths{"widths", {0, 1000}};
inline constexpr Field segments{"segments", {0, 1e6}};
inline constexpr Field sides{"sides", {3, 1024}};
inline constexpr Field bendRadius{"bend_radius", {0, limits::coordinate}};
inline constexpr PathField texture{{"texture"}};
inline constexpr Field uvScale{"uv_scale", {-1e6, 1e6}};

inline constexpr Field freeEnd{"free_end"};
inline constexpr Field mass{"mass", {0, 1e9, true}};
inline constexpr Field endMass{"end_mass", {0, 1e9}};
inline constexpr Field stiffness{"stiffness", {0, 1}};
inline constexpr Field damping{"damping", {0, 1000}};
inline constexpr Field nodes{"nodes"};

}  // namespace fields

template <class Given, class Wanted>
concept OfType = std::same_as<std::remove_const_t<Given>, Wanted>;

// `forEachField(visit, a, b...)` calls `visit(field, a.member, b.member...)` for each field, in the file's
// order.

template <class Visit, OfType<Settings>... Each>
void forEachField(Visit&& visit, Each&... settings) {
    visit(fields::schema, settings.schema...);
    visit(fields::gravity, settings.gravity...);
    visit(fields::wind, settings.wind...);
    visit(fields::ground, settings.ground...);
    visit(fields::pixelsPerMetre, settings.pixelsPerMetre...);
    visit(fields::exportTo, settings.lastExport.target...);
    visit(fields::exportOnly, settings.lastExport.only...);
    visit(fields::exportView, settings.lastExport.view...);
    visit(fields::exportSize, settings.lastExport.size...);
    visit(fields::exportAxes, settings.lastExport.axes...);
}

template <class Visit, OfType<Object>... Each>
void forEachField(Visit&& visit, Each&... object) {
    visit(fields::color, object.color...);
    visit(fields::visible, object.visible...);
    visit(fields::locked, object.locked...);
    visit(fields::properties, object.properties...);
}

template <class Visit, OfType<Polygon>... Each>
void forEachField(Visit&& visit, Each&... polygon) {
    visit(fields::plane, polygon.plane...);
    visit(fields::offset, polygon.offset...);
    visit(fields::solid, polygon.solid...);
    visit(fields::height, polygon.height...);
    visit(fields::rings, polygon.rings...);
}

template <class Visit, OfType<Probe>... Each>
void forEachField(Visit&& visit, Each&... probe) {
    visit(fields::position, probe.position...);
    visit(fields::expect, probe.expect...);
}

template <class Visit, OfType<Expectation>... Each>
void forEachField(Visit&& visit, Each&... expectation) {
    visit(fields::inside, expectation.inside...);
    visit(fields::outside, expectation.outside...);
}

template <class Visit, OfType<Picture>... Each>
void forEachField(Visit&& visit, Each&... picture) {
    visit(fields::path, picture.path...);
    visit(fields::plane, picture.plane...);
    visit(fields::corner, picture.position...);
    visit(fields::pictureWidth, picture.width...);
    visit(fields::opacity, picture.opacity...);
}

template <class Visit, OfType<Rope>... Each>
void forEachField(Visit&& visit, Each&... rope) {
    visit(fields::curve, rope.path.curve...);
    visit(fields::focal, rope.path.focal...);
    visit(fields::slack, rope.path.slack...);
    visit(fields::closed, rope.path.closed...);
    visit(fields::segments, rope.path.segments...);
    visit(fields::profile, rope.stroke.profile...);
    visit(fields::ribbonPlane, rope.stroke.plane...);
    visit(fields::width, rope.stroke.width...);
    visit(fields::join, rope.stroke.join...);
    visit(fields::cap, rope.stroke.cap...);
    visit(fields::twoSided, rope.stroke.twoSided...);
    visit(fields::sides, rope.stroke.sides...);
    visit(fields::bendRadius, rope.stroke.bendRadius...);
    visit(fields::texture, rope.texture...);
    visit(fields::uvScale, rope.stroke.uvScale...);
    visit(fields::freeEnd, rope.dynamics.freeEnd...);
    visit(fields::mass, rope.dynamics.mass...);
    visit(fields::endMass, rope.dynamics.endMass...);
    visit(fields::stiffness, rope.dynamics.stiffness...);
    visit(fields::damping, rope.dynamics.damping...);
    visit(fields::widths, rope.path.widths...);
    visit(fields::points, rope.path.points...);
    visit(fields::nodes, rope.path.nodes...);
}

}  // namespace ropewalk
