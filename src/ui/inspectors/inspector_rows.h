#pragma once

#include "ui/inspectors/inspector_context.h"

// The rows and sections of the inspector. Each is defined in the file that is named after its subject, or
// else in shared_rows.cpp.
namespace ropewalk {

void inspectScene(const Inspector& panel);
void inspectClass(const Inspector& panel, const ObjectClass& definition);
/// Shows one key of the scene's settings, and applies any change to it.
void inspectSetting(Editor& editor, UiServices& services, const FieldRow& row);
void inspectGravity(Editor& editor, UiServices& services);
/// Shows gravity, wind and the ground, and in a gusty wind the loop of sway.
void inspectWeather(const Inspector& panel);
/// The aim of one span of an arch, its ball, what that meets, and the engine that it is for.
void inspectThrow(const InspectorContext& context, const Flight& flight);
/// The same for the span in focus, if the one selected object is an arc.
void inspectSelectedThrow(const InspectorContext& context);
/// What the ball of one span meets, and the result that is pinned.
void inspectThrowResult(const InspectorContext& context, const Flight& flight);
/// The switch for the reach of the selected throw, and what that finds.
void inspectReach(const InspectorContext& context);
/// The buttons that pin and unpin the result of probes and throws.
void inspectPin(const InspectorContext& context);
/// A row with the first few of these names, or nothing if there are none.
void showNames(const Caption& caption, std::vector<std::string> names);
void inspectDynamics(const InspectorContext& context);
/// What holds one point of a rope: its tie or its pin, and its weight.
void inspectKnot(const InspectorContext& context, const Rope& rope, std::size_t point);
void inspectKind(const InspectorContext& context, const Polygon& polygon);
/// Whether those rows have a tick for the property `one_way`: all the objects are upright solids.
bool showsOneWay(const InspectorContext& context);
void inspectKind(const InspectorContext& context, const Probe& probe);
void inspectKind(const InspectorContext& context, const Picture& picture);
/// The buttons for what is done with a Tiled map.
void showMapCommands(const CommandTable& commands);
/// Those and Trace Picture. They do not change the picture, so it may be locked.
void showPictureCommands(const CommandTable& commands, const Object& picture);
void inspectKind(const InspectorContext& context, const Model& model);
void inspectKind(const InspectorContext& context, const Group& group);
/// The row of a polygon's or a rope's `solid`.
void inspectSolidity(const InspectorContext& context);
/// Ends a row with a button that drops an override. Returns whether it was clicked.
bool revertButton(std::string_view classValue);
/// Shows the selected point's coordinates, or else the position and size of the whole selection.
void inspectPosition(const InspectorContext& context);
/// Shows the class and the properties.
void inspectProperties(const InspectorContext& context);
/// The options and buttons of the operation that is being shown.
void inspectShapePreview(Editor& editor, UiServices& services, const ShapePreview& shapePreview);
void inspectKind(const InspectorContext& context, const Rope& rope);
void inspectFocal(const InspectorContext& context);
void inspectSegments(const InspectorContext& context);
void inspectSection(const InspectorContext& context, const Stroke& stroke);
void inspectProps(const InspectorContext& context, const Rope& rope);
/// Whether the selected points are corners or smooth.
void inspectSmoothness(const InspectorContext& context);
/// Shows the settings and readouts for the rope's kind of curve.
void inspectCurve(const InspectorContext& context);

}  // namespace ropewalk
