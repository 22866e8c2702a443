#pragma once

#include <map>
#include <string>

#include "formats/exporting/export_job.h"

namespace ropewalk {

/// How an object's surface looks. Objects with equal materials share one in an export.
struct Material {
    /// It tints the texture.
    Color color;
    /// An image's source, or empty.
    std::string texture;
    bool doubleSided = false;

    auto operator<=>(const Material&) const = default;
};

/// Warns if a checker has to stand in for the object's texture.
void warnOfMissingTexture(const ExportJob& job, const Object& object);
/// It gives that warning too.
Material materialOf(const ExportJob& job, const EvaluatedObject& item);

enum class AlphaMode { Opaque, Mask, Blend };

constexpr std::array<std::string_view, 3> choiceWords(AlphaMode /*any*/) {
    return {"OPAQUE", "MASK", "BLEND"};
}

/// Finds the cheapest way to draw each material, and reads each texture only once for that.
class AlphaModes {
public:
    explicit AlphaModes(const ExportJob& job) : job_(job) {}

    /// A cut-out, such as a chain, needs no sorting in the engine; only what is really see-through is
    /// blended.
    AlphaMode of(const Material& material);

private:
    const ExportJob& job_;
    std::map<std::string, AlphaMode> ofTextures_;
};

}  // namespace ropewalk
