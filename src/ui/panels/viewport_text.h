#pragma once

#include "render/renderer.h"
#include "ui/commands/command_table.h"

namespace ropewalk {

// Text painted over the scene, in the current Dear ImGui window.

/// In seconds. Composing runs from the first event to the draw lists, and drawing from there to the end.
struct FrameTimes {
    double composing = 0;
    double drawing = 0;
};

/// A label that would cover a handle or an earlier label moves aside, or is left out.
void paintLabels(const Rect& area, const Overlay& overlay, const Camera& camera);
/// Paints the getting-started card of an empty scene.
void paintWelcome(const Rect& area, const CommandTable& commands);
void paintStatistics(const Rect& area, const FrameTimes& last, const DrawStats& stats, std::size_t inView);

}  // namespace ropewalk
