#pragma once

#include "assets/maps/map_objects.h"
#include "scene/object.h"

// Small edits of a map's objects. `before` is what the element says now, with its template.
namespace ropewalk {

void updateText(MapElement& element, const char* key, const std::string& before, const std::string& wanted);

void moveObject(MapElement& element, const MapObject& before, Vec2 step);

/// `wanted` is in the map's pixels, and `offset` is that of the element's layer.
void updateGeometry(MapElement& element, const MapObject& before, const MapObject& wanted, Vec2 offset);

/// A value other than a link. It keeps the type of the property that it replaces, such as "color", if that
/// fits.
MapProperty mapPropertyOf(const PropertyValue& value, const MapProperty* old);

/// The step that takes each point of `from` to within `tolerance` of that of `to`, if they are of one kind
/// and there is one.
std::optional<Vec3> translationBetween(const Shape& from, const Shape& to, double tolerance);

}  // namespace ropewalk
