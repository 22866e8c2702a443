#pragma once

#include <map>
#include <string>
#include <string_view>
#include "formats/exporting/flat_projection.h"

namespace ropewalk {

/// Turns ropes into the settings of `Line2D` nodes, and collects the resources that those refer to.
class GodotLines {
public:
    GodotLines(const ExportJob& job, const FlatProjection& projection) : job_(job), projection_(projection) {}

    /// The lines of text under the node's heading.
    std::string settingsFor(const Object& object, const SweptLine& sweep);

    /// The `sub_resource` sections, which go before the nodes.
    const std::string& resources() const { return resources_; }
    int resourceCount() const { return count_; }

private:
    std::string addResource(std::string_view type, std::string_view settings);
    std::string addTaper(const CentreLine& line);
    std::string addTexture(const Object& object, const Stroke& stroke);

    const ExportJob& job_;
    const FlatProjection& projection_;
    std::string resources_;
    int count_ = 0;
    std::map<std::string, std::string> textures_;
};

}  // namespace ropewalk
