#include "ui/dialogs/import_options.h"

namespace ropewalk {

ImportSettings ImportChoices::settingsFor(const Path& path) const {
    const FormatOptions& used = importerFor(path).options;
    ImportSettings chosen = settings;
    chosen.source = path;
    chosen.plane = used.source == FormatOptions::Source::Map ? mapPlane : plane;
    chosen.scale = used.source == FormatOptions::Source::Map ? sceneScale
                   : used.importsPixels()                    ? metresPerPixel
                                                             : metresPerUnit;
    return chosen;
}

void drawFrameSize(Form& form, TraceOptions& options) {
    if (const auto sheet =
            Form::check({"Sprite sheet"}, options.frameSize.has_value(), "A polygon for each frame"))
        options.frameSize = *sheet ? std::optional(glm::ivec2(32)) : std::nullopt;
    if (!options.frameSize) return;
    if (const auto typed = form.vector({"Frame size", "In pixels"}, Vec3(*options.frameSize, 0), "wh",
                                       {1, limits::imageSide}))
        options.frameSize = glm::round(Vec2(*typed));
}

void drawImportOptions(Form& form, ImportChoices& choices, const Format* format) {
    static const FormatOptions none;
    const FormatOptions& used = format != nullptr ? format->options : none;
    ImportSettings& settings = choices.settings;
    Plane& plane = used.source == FormatOptions::Source::Map ? choices.mapPlane : choices.plane;
    plane = Form::choice({"Plane"}, plane, {"Ground (xz)", "Upright (xy)"}).value_or(plane);
    if (used.source == FormatOptions::Source::Map) {
        Form::label({""});
        return showWrapped("Its tiles become the artwork, and its object layers become groups.",
                           theme::muted);
    }
    ImGui::BeginDisabled(format == nullptr);
    double& scale = used.importsPixels() ? choices.metresPerPixel : choices.metresPerUnit;
    scale = form.number({"Scale"}, scale, used.importsPixels() ? "m per pixel" : "m per unit", sizeRange)
                .value_or(scale);
    ImGui::EndDisabled();
    if (used.pixelTolerance) {
        const Caption caption{
            "Tolerance", "How far the outline may stray from a curve, or from the edge of the opaque pixels"};
        if (const auto typed = form.number(caption, settings.tolerance.value_or(*used.pixelTolerance),
                                           "pixels", toleranceRange))
            settings.tolerance = typed;
    }
    const auto tick = [](const char* label, bool& value, const char* text) {
        value = Form::check({label}, value, text).value_or(value);
    };
    if (used.source == FormatOptions::Source::Drawing) {
        tick("Curves", settings.curves, "Keep rectangles, ellipses, Béziers and layers");
        tick("Strokes", settings.strokes, "A filled shape also covers its stroke");
    }
    if (used.source == FormatOptions::Source::Geography)
        tick("Degrees", settings.degrees, "It holds longitudes and latitudes");
    if (used.source == FormatOptions::Source::Picture) drawFrameSize(form, settings.trace);
}

}  // namespace ropewalk
