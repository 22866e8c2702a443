#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/tasks/progress.h"
#include "scene/fields.h"
#include "scene/file/scene_file.h"
#include "shaping/tracing.h"

namespace ropewalk {

inline constexpr Range toleranceRange{0, 1000};

struct ImportSettings {
    Path source;
    /// By default the ground, and for a Tiled map the upright plane.
    std::optional<Plane> plane;
    /// Metres to each of the file's units. By default 0.01 for pixels, and 1 for others.
    std::optional<double> scale;
    /// How far a curve or a traced outline may stray, in pixels.
    std::optional<double> tolerance;
    /// For SVG: whether rectangles, ellipses, Béziers and layers stay what they are.
    bool curves = false;
    /// For SVG: whether a filled shape also covers its stroke.
    bool strokes = false;
    /// For GeoJSON: whether it holds longitudes and latitudes.
    bool degrees = false;
    /// For a picture.
    TraceOptions trace;
};

/// What an importer is given, and where it puts what it finds. The limits are checked as objects arrive.
class ImportJob {
public:
    ImportJob(const ImportSettings& settings, Plane plane, double scale, double tolerance,
              const Progress& progress)
        : settings_(settings), plane_(plane), scale_(scale), tolerance_(tolerance), progress_(progress) {}

    const ImportSettings& settings() const { return settings_; }
    std::string source() const { return settings_.source.string(); }
    Plane plane() const { return plane_; }
    double scale() const { return scale_; }
    double tolerance() const { return tolerance_; }
    const Progress& progress() const { return progress_; }

    /// Converts the file's units to metres.
    Vec2 scaled(Vec2 units) const;
    /// Converts the file's units, with y down, to plane coordinates.
    Vec2 fromPage(Vec2 units) const { return flipForScreen(plane(), scaled(units)); }

    /// Each is empty if too few distinct points are left. The points are in plane coordinates.
    std::optional<Polygon> polygonOf(Rings rings) const;
    std::optional<Rope> ropeOf(std::vector<Vec2> points, bool closed, Stroke stroke) const;

    /// A name that is taken gets a number, and an empty one becomes the file's name. Ids count from 1, in the
    /// order of the calls.
    ObjectId add(Object object);
    /// The scene's settings, which the window takes only the classes of.
    Settings& sceneSettings() { return sceneSettings_; }
    /// These throw if this many more points, or objects, would pass the limit.
    void expectPoints(std::size_t count) const;

    void expectObjects(std::size_t count) const;
    /// Warns of a faulty part of the file, which is skipped or taken as far as it goes. Only the first few
    /// are told.
    void noteFault(const std::function<std::string()>& describe);
    void warn(std::string warning) { warnings_.push_back(std::move(warning)); }
    /// Notes something that cannot be imported. All are listed in one warning.
    void leaveOut(const std::string& kind) { ++leftOut_[kind]; }

    LoadedScene finish();

private:
    const ImportSettings& settings_;
    Plane plane_;
    double scale_;
    double tolerance_;
    const Progress& progress_;
    /// Unlike a vector, this needs no second copy while it grows.
    std::deque<Object> objects_;
    std::size_t points_ = 0;
    Settings sceneSettings_;
    Warnings warnings_;
    Warnings faults_;
    std::size_t faultCount_ = 0;
    std::map<std::string, std::size_t> leftOut_;
};

}  // namespace ropewalk
