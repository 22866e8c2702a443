// Ropewalk's scenes, meshes and ropes for a running game. It needs C++17.
// Lengths are in metres, Y is up, and the axes are right-handed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#pragma GCC visibility push(default)

namespace ropewalk::v1 {

/// x, y and z.
using Point = std::array<double, 3>;

/// A bad file, name or value. Its text names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Mesh {
    std::vector<Point> positions;
    /// Of length 1.
    std::vector<Point> normals;
    /// u runs from 0 to 1 across, and v in metres along, each times a rope's `uv_scale`.
    std::vector<std::array<double, 2>> uvs;
    /// Three to a triangle, counter-clockwise from the front.
    std::vector<std::uint32_t> indices;
};

/// Level on the ground, or upright for a 2D game.
enum class Plane { XZ, XY };

/// A polygon that holds a point.
struct Holder {
    /// Its index in `Scene::polygons`.
    std::size_t polygon = 0;
    /// Whether the point is exactly on its outline.
    bool boundary = false;
};

/// A scene never changes. Copies are cheap, and any number of threads may use one at once.
class Scene {
public:
    struct Property {
        /// A later release may add types.
        enum class Type { Text, Integer, Number, Boolean, Link };

        std::string key;
        Type type = Type::Text;
        /// A text, or the name of a link's target. Empty for an unset link, and for other types.
        std::string text;
        /// An integer, or a boolean as 0 or 1.
        std::int64_t integer = 0;
        /// A number, or `integer` as a double, so that a speed of 2 reads like one of 2.5.
        double number = 0;
    };

    struct Outline {
        Plane plane = Plane::XZ;
        /// Whether things collide with it.
        bool solid = false;
        /// The coordinate along the plane's normal, and how far a solid or a trigger reaches from there.
        double offset = 0;
        double height = 0;
        /// Of x and z, or x and y, under the even-odd rule. A ring's first vertex is not repeated at its end.
        std::vector<std::vector<std::array<double, 2>>> rings;
        /// Whether it contains only the points from `offset` up to `offset` + `height`.
        bool volume = false;
    };

    /// A body that leaves `start` with `velocity`, in m/s, is at `end` after `seconds`, unless it hits
    /// something.
    struct Launch {
        /// The index of the arc's point that it starts from.
        std::size_t span = 0;
        Point start{};
        Point velocity{};
        Point end{};
        double seconds = 0;
        /// The scene's, in m/s² along -Y.
        double gravity = 0;
        /// The k in dv/dt = g − k·v, in 1/s.
        double drag = 0;
        /// The launch for a body that is stepped as Godot does it, at the scene's physics rate. It is
        /// `velocity` if the drag is too high for any to arrive.
        Point engineVelocity{};
        /// The ball's.
        double radius = 0;
    };

    /// The way of an arc's ball through the level, as the editor shows it. Times are seconds from the launch.
    struct Flight {
        /// A later release may add reasons.
        enum class End {
            Arrived,  ///< it is at the arc's end, in the air
            Hit,      ///< it meets something, with no bounce left
            Resting,  ///< its next bounce would be too small to tell from rolling
            Wedged,   ///< it is caught between surfaces
            Fell,     ///< it has fallen below everything
            Buried,   ///< it starts inside a solid
        };
        struct Contact {
            /// The solid's name, or nothing for the ground.
            std::string object;
            /// The ball's centre, and the direction from the surface to that.
            Point point{};
            Point normal{};
            double seconds = 0;
        };

        /// A line from its start to its end, through every bounce, and the time at each point.
        std::vector<Point> points;
        std::vector<double> seconds;
        /// Its bounces, and then what it ends on, if anything.
        std::vector<Contact> contacts;
        End endReason = End::Arrived;
        /// The zones that its centre passes through, in order, and those that it ends in.
        std::vector<std::string> zones;
        std::vector<std::string> endZones;
        /// As in `Launch`. For an aimed flight, it takes a stepped body to the first contact.
        Point engineVelocity{};
    };

    static Scene open(const std::filesystem::path& file);
    /// For the text of a scene file that comes from somewhere else, such as an archive.
    static Scene parse(std::string_view text);

    /// From loading: what was accepted, but not quite as written.
    const std::vector<std::string>& warnings() const;
    /// Names, in the scene's order.
    const std::vector<std::string>& objects() const;
    const std::vector<std::string>& polygons() const;
    const std::vector<std::string>& ropes() const;

    /// Exact, and in the scene's order. A polygon that is not a volume ignores the coordinate along its
    /// normal.
    std::vector<Holder> locate(const Point& point) const;
    std::vector<std::vector<Holder>> locateAll(const std::vector<Point>& points) const;
    /// The index of the first polygon that holds the point, or -1. It allocates nothing, and is much faster.
    std::int32_t locateFirst(const Point& point) const;

    /// The name of the object's class, and of the group that it is in. Each is empty if it has none.
    const std::string& classOf(std::string_view name) const;
    const std::string& parentOf(std::string_view name) const;
    /// Those of the object of this name, with its class's, sorted by key.
    std::vector<Property> properties(std::string_view name) const;
    Outline outline(std::string_view name) const;
    /// An arc has one for each span that arches. Any other rope has none.
    std::vector<Launch> launches(std::string_view name) const;
    /// The flight of one of those, by its index among them.
    Flight flight(std::string_view name, std::size_t launch = 0) const;
    /// For an aiming line: the arc's ball, with its drag, radius and bounces, thrown from anywhere. It also
    /// meets the scene's ground.
    Flight aimedFlight(std::string_view name, const Point& start, const Point& velocity) const;

    /// The mesh that an export gives the rope of this name. It is made on each call.
    Mesh ropeMesh(std::string_view name) const;

    /// Only the library itself can use this.
    struct State;

private:
    explicit Scene(std::shared_ptr<const State> state);

    std::shared_ptr<const State> state_;
};

enum class Join { Miter, Bevel, Round };
enum class Cap { Butt, Square, Round };

struct RibbonStyle {
    double width = 0.3;
    Plane plane = Plane::XZ;
    Join join = Join::Miter;
    Cap cap = Cap::Butt;
    bool twoSided = true;
};

/// Along straight lines between the points. Fewer than two distinct points give an empty mesh.
Mesh meshRibbon(const std::vector<Point>& points, const RibbonStyle& style = {});
/// Along a parabola. `focal` is the distance from its focus to its directrix: positive arches, negative sags,
/// and 0 takes a quarter of the level distance. For a throw with level speed v, it is v²/gravity.
Mesh meshArc(const Point& start, const Point& end, double focal = 0, const RibbonStyle& style = {});

/// One of a scene's simulated ropes in motion, among its solids. It has its own copies of the ropes that it
/// is tied to or collides with, which move as well. Each is for one thread at a time.
class Rope {
public:
    static constexpr double stepSeconds = 1.0 / 60;

    /// It starts at rest, in its saved pose or else as its catenary.
    Rope(const Scene& scene, std::string_view name);
    Rope(Rope&& other) noexcept;
    Rope& operator=(Rope&& other) noexcept;
    ~Rope();

    /// Moves on by `stepSeconds`. The same calls give the same result on every run.
    void step();
    std::vector<Point> nodes() const;
    Mesh mesh() const;

    /// Pulls one of the nodes to a point over the next steps, as far as the rope's length and the solids
    /// allow.
    void hold(std::size_t node, const Point& target);
    /// Releases the held nodes. A pin stays where it has been pulled to.
    void letGo();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace ropewalk::v1

#pragma GCC visibility pop

// Ropewalk's own source has other types of these names.
#ifndef ROPEWALK_INTERNAL
namespace ropewalk {
using namespace v1;
}
#endif
