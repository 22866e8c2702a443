#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/workspace.h"
#include "geometry/overlay.h"

namespace ropewalk {

/// The first three are in the order of `Combination`.
enum class Reshape { Union, Subtract, Intersect, Grow, Simplify, Separate, Outline, Trace };

std::string_view titleOf(Reshape kind);

/// An operation on whole areas that is shown, and can be tuned, before it is applied.
class Reshaping {
public:
    struct Options {
        /// Metres to grow by, or a tolerance: in metres to simplify, and in the picture's pixels to trace.
        double amount = 0;
        Join corners = Join::Miter;
        /// Whether the last of the polygons is the one that remains, and not the first.
        bool keepLast = false;
    };

    /// Works on the selection. One that it cannot apply to is an `Error`.
    Reshaping(Workspace& workspace, Reshape kind);

    Reshape kind() const { return kind_; }
    const std::vector<ObjectPtr>& sources() const { return sources_; }
    /// How large the sources are, in metres.
    double extent() const { return extent_; }
    const Options& options() const { return options_; }
    void tune(const Options& options);

    /// Null if there is no result.
    const ScenePtr& preview() const { return preview_; }
    /// Describes the result, or says why there is none.
    const std::string& summary() const { return summary_; }
    /// Shows the outlines as they were.
    void decorate(Overlay& overlay) const;
    /// One undo step. Without a result it is an `Error`.
    void apply() const;

private:
    void chooseSources();
    Scene reshaped();
    void setRings(Scene& scene, const Object& source, Rings rings);
    void addPolygon(Scene& scene, const Object& source, Polygon polygon);
    void separate(Scene& scene, const ObjectPtr& source);
    Polygon traced(const Picture& picture) const;

    Workspace& workspace_;
    Reshape kind_;
    Options options_;
    std::vector<ObjectPtr> sources_;
    double extent_ = 0;
    /// A picture's opaque region, in its pixels.
    Rings border_;

    ScenePtr preview_;
    Selection results_;
    std::string summary_;
};

}  // namespace ropewalk
