#pragma once

#include "render/renderer.h"
#include "ui/commands/command_table.h"

namespace ropewalk {

// What is written over the picture of the scene, in the window that is open.

/// In seconds: from the first event to the draw lists, and from those to the finished picture.
struct FrameTimes {
    double composing = 0;
    double drawing = 0;
};

/// Earlier labels have the right of way: one that would cover another steps down or up, or is left out.
void paintLabels(const Rect& area, const Overlay& overlay, const Camera& camera);
/// How to begin, for an empty scene.
void paintWelcome(const Rect& area, const CommandTable& commands);
void paintStatistics(const Rect& area, const FrameTimes& last, const DrawStats& stats, std::size_t inView);

}  // namespace ropewalk
