#include "base/text.h"
#include "formats/import_job.h"
#include "geometry/rounding.h"
#include "shaping/tile_colliders.h"
#include "ui/dialogs/import_options.h"
#include "ui/inspectors/inspector_rows.h"

namespace ropewalk {
namespace {

// These return whether an option was changed.

bool drawTraceOptions(Form& form, ShapeOptions& options) {
    const ShapeOptions before = options;
    TraceOptions& trace = options.trace;
    const Caption caption{"Trace",
                          "Opaque takes all that is not transparent. Colour takes all of the colour that you "
                          "click, and Region only the patch that you click."};
    options.pick = Form::choice(caption, options.pick, {"Opaque", "Colour", "Region"}).value_or(options.pick);
    if (options.pick != ShapeOptions::Pick::Nothing && trace.color) {
        Form::label({"Colour"});
        ImGui::ColorButton(
            "picked", ImGui::ColorConvertU32ToFloat4(toImGui(*trace.color)),
            ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoAlpha | ImGuiColorEditFlags_NoDragDrop);
        ImGui::SameLine();
        showText(trace.color->hex(), theme::muted);
        const auto spread =
            form.slider({"Spread", "How far red, green or blue may differ from that colour's"}, trace.spread,
                        {0, 128, "", false, true}, {0, 255});
        trace.spread = static_cast<int>(spread.value_or(trace.spread));
    }
    drawFrameSize(form, trace);
    return options.pick != before.pick || trace != before.trace;
}

bool drawTileOptions(const EvaluatedObject& picture, const TileMap& map, ShapeOptions& options) {
    const auto titleOf = [&](std::size_t index) {
        return oneLine(map.layers[index].name) + (map.layers[index].visible ? "" : " (hidden)");
    };
    bool changed = false;
    Form::label({"Layer"});
    if (options.layer < map.layers.size() &&
        beginDropDown("layer", titleOf(options.layer), availableWidth())) {
        for (std::size_t index = 0; index < map.layers.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            const bool chosen =
                hasTiles(map.layers[index]) && dropDownItem(titleOf(index), index == options.layer);
            ImGui::PopID();
            if (!chosen) continue;
            options.layer = index;
            options.outline = firstOutlineFor(picture, map.layers[index]);
            changed = true;
        }
        ImGui::EndCombo();
    }
    const TileOutline before = options.outline;
    const Caption caption{"Outline", "Tile shapes are those drawn in Tiled's collision editor"};
    if (const auto shapes =
            Form::choice(caption, before != TileOutline::Whole, {"Whole tiles", "Tile shapes"}))
        options.outline = *shapes ? TileOutline::Shapes : TileOutline::Whole;
    if (options.outline != TileOutline::Whole) {
        if (const auto whole = Form::choice({"Other tiles", "Those that have no collision shape"},
                                            options.outline == TileOutline::Mixed, {"Open", "Whole"}))
            options.outline = *whole ? TileOutline::Mixed : TileOutline::Shapes;
    }
    return changed || options.outline != before;
}

bool drawShapeOptions(Editor& editor, UiServices& services, const ShapePreview& shapePreview,
                      ShapeOptions& options) {
    const ShapeOperation kind = shapePreview.kind();
    const Units units = kind == ShapeOperation::Trace ? Units() : editor.workspace().units();
    const double reach = roundedToDigits(units.shown(shapePreview.extent()) / 8, 1);
    std::optional<double> amount;
    bool changed = false;
    if (kind == ShapeOperation::Grow) {
        amount = services.form.slider({"Distance", "Below 0 it shrinks"}, units.shown(options.amount),
                                      {-reach, reach, units.name()}, coordinateRange);
        const auto corners = Form::choice({"Corners"}, options.corners, {"Mitre", "Bevel", "Round"});
        options.corners = corners.value_or(options.corners);
        changed = corners.has_value();
    } else if (kind == ShapeOperation::Round) {
        amount = services.form.slider(
            {"Radius",
             "Of the selected points' corners, or of all. It is less where an edge is too short for it."},
            units.shown(options.amount), {reach / 100, 4 * reach, units.name(), true}, sizeRange);
    } else if (kind == ShapeOperation::Simplify) {
        amount =
            services.form.slider({"Tolerance", "How far the outline may stray"}, units.shown(options.amount),
                                 {reach / 5000, reach, units.name(), true}, {0, limits::coordinate});
    } else if (kind == ShapeOperation::Trace) {
        changed = drawTraceOptions(services.form, options);
        amount = services.form.slider({"Tolerance", "How far the outline may stray from the pixels"},
                                      options.amount, {0.5, 32, "px", true}, toleranceRange);
    } else if (kind == ShapeOperation::TileColliders) {
        const std::shared_ptr<const TileMap> map =
            editor.workspace().evaluate(shapePreview.sources()[0]).picture()->map;
        changed =
            map && drawTileOptions(editor.workspace().evaluate(shapePreview.sources()[0]), *map, options);
    } else if (kind != ShapeOperation::Outline && kind != ShapeOperation::Separate) {
        const std::string first = fitted(shapePreview.sources().front()->name, scaled(96)) + " ";
        const std::string last = " " + fitted(shapePreview.sources().back()->name, scaled(96));
        const Caption caption{kind == ShapeOperation::Subtract ? "Cut from" : "Keep",
                              "The one that remains, with its name and properties"};
        changed = Form::choice(caption, options.keepLast, {first.c_str(), last.c_str()}).has_value();
        options.keepLast ^= changed;
    }
    if (amount) options.amount = units.metres(*amount);
    return changed || amount;
}

}  // namespace

void inspectShapePreview(Editor& editor, UiServices& services, const ShapePreview& shapePreview) {
    showHeading(titleOf(shapePreview.kind()));
    if (ShapeOptions options = shapePreview.options();
        drawShapeOptions(editor, services, shapePreview, options)) {
        services.actions.later([&editor, options] {
            if (ShapePreview* shown = editor.shapePreview()) shown->tune(options);
        });
    }
    if (shapePreview.working()) {
        Form::readout({"Result"}, fmt::format("Working… {:.0f}%", 100 * shapePreview.share()), theme::muted);
    } else {
        Form::readout({"Result"}, shapePreview.summary(),
                      shapePreview.preview() ? theme::text : theme::caution);
    }
    ImGui::Spacing();
    const float width = scaled(96);
    alignRight(2 * width + ImGui::GetStyle().ItemSpacing.x);
    if (ImGui::Button("Cancel", {width, 0}))
        services.actions.later([&editor] { editor.cancelShapePreview(); });
    ImGui::SameLine();
    ImGui::BeginDisabled(!shapePreview.preview() && !shapePreview.working());
    if (primaryButton("Apply", width)) services.actions.later([&editor] { editor.confirmShapePreview(); });
    ImGui::EndDisabled();
}

}  // namespace ropewalk
