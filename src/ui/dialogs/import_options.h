#pragma once

#include "formats/formats.h"
#include "ui/widgets/form.h"

namespace ropewalk {

/// What the import dialog offers. A dropped file is imported with these as they are at first.
struct ImportChoices {
    ImportChoices(Plane workPlane, double pixelsPerMetre)
        : plane(workPlane), sceneScale(1 / pixelsPerMetre), metresPerPixel(sceneScale) {}

    Plane plane;
    Plane mapPlane = Plane::XY;
    /// In metres a pixel. A map always has this one.
    double sceneScale;
    double metresPerPixel;
    double metresPerUnit = 1;
    ImportSettings settings{.curves = true};

    ImportSettings settingsFor(const Path& path) const;
};

/// `format` is null until the name has an ending.
void drawImportOptions(Form& form, ImportChoices& choices, const Format* format);
/// The rows for tracing a sheet frame by frame.
void drawFrameSize(Form& form, TraceOptions& options);

}  // namespace ropewalk
