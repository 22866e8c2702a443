#include "ui/panels/viewport_text.h"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/format.h>

#include "base/text.h"
#include "ui/widgets/fonts.h"
#include "ui/widgets/widgets.h"
#include "view/label_layout.h"

namespace ropewalk {

void paintStatistics(const Rect& area, const FrameTimes& last, const DrawStats& stats, std::size_t inView) {
    const auto milliseconds = [](double seconds) { return fmt::format("{:.1f} ms", 1000 * seconds); };
    const std::array<std::pair<const char*, std::string>, 6> rows{
        {{"Last frame", milliseconds(last.composing + last.drawing)},
         {"   editor", milliseconds(last.composing)},
         {"   drawing", milliseconds(last.drawing)},
         {"Triangles", grouped(stats.triangles)},
         {"Draw calls", grouped(stats.drawCalls)},
         {"Objects in view", grouped(inView)}}};
    const Vec2 corner = area.min + Vec2(scaled(10));
    const Vec2 size(scaled(200), scaled(16) + scaled(19) * static_cast<double>(rows.size()));
    paintRect({corner, corner + size}, theme::chrome.faded(0.88), 6);
    Vec2 pen = corner + Vec2(scaled(10), scaled(9));
    for (const auto& [name, value] : rows) {
        paintText(pen, name, theme::muted);
        paintText(pen + Vec2(size.x - scaled(20) - measureText(value).x, 0), value, theme::text);
        pen.y += scaled(19);
    }
}

void paintLabels(const Rect& area, const Overlay& overlay, const Camera& camera) {
    constexpr std::size_t mostLabels = 200;
    const Projector project(camera);
    const double scale = area.size().x / camera.size().x;
    const auto onScreen = [&](Vec3 position) -> std::optional<Vec2> {
        const std::optional<Vec2> pixel = project(position);
        return pixel && area.contains(area.min + *pixel * scale) ? std::optional(area.min + *pixel * scale)
                                                                 : std::nullopt;
    };
    std::vector<Rect> obstacles;
    const auto avoid = [&](Vec3 position, double radius) {
        if (const auto at = onScreen(position)) obstacles.push_back(Rect{*at, *at}.grown(radius * scale));
    };
    if (overlay.labels.empty() && overlay.names.empty()) return;
    for (const Overlay::Marker& marker : overlay.markers)
        avoid(marker.position, std::min(marker.radius, 8.0F));
    for (const Vec3 position : overlay.keptClear) avoid(position, 7);
    LabelLayout layout(area, std::move(obstacles));
    const auto paint = [&](const Overlay::Label& label, Vec2 padding, double opacity, auto place) {
        const std::optional<Vec2> at = layout.count() < mostLabels ? onScreen(label.position) : std::nullopt;
        if (!at) return;
        const std::string text = fitted(label.text, scaled(360));
        const std::optional<Rect> box =
            (layout.*place)(*at, label.offset * scale, measureText(text) + 2.0 * padding);
        if (!box) return;
        paintRect(*box, theme::chrome.faded(opacity), 4);
        paintText(box->min + padding, text, label.color);
    };
    for (const Overlay::Label& label : overlay.labels)
        paint(label, {scaled(5), scaled(1)}, 0.78, &LabelLayout::place);
    const ScopedFont face(FontFace::Small);
    for (const Overlay::Label& name : overlay.names)
        paint(name, {scaled(3), 0}, 0.7, &LabelLayout::placeExactly);
}

void paintWelcome(const Rect& area, const CommandTable& commands) {
    constexpr std::array<std::pair<const char*, const char*>, 4> steps{
        {{"Polygon", "Sketch a zone, click by click"},
         {"Probe", "Place a probe; its zone turns red"},
         {"Rope", "Lay a path, a cable or a pipe"},
         {"Arc", "Throw an arc with two clicks"}}};
    const Vec2 size(scaled(372), scaled(269));
    const Vec2 corner = glm::round(area.centre() - size / 2.0);
    paintRect({corner, corner + size}, theme::panel.faded(0.94), 10);
    Vec2 pen = corner + Vec2(scaled(24), scaled(20));
    {
        const ScopedFont heading(FontFace::Heading);
        paintText(pen, "An empty scene. Press a key to begin.", theme::text);
    }
    for (const auto& [tool, text] : steps) {
        const Command& command = commands.named(tool);
        pen.y += scaled(33);
        const Vec2 cap(scaled(24));
        const Vec2 capCorner = pen - Vec2(0, scaled(4));
        paintRect({capCorner, capCorner + cap}, theme::controlHovered, 5);
        paintText(capCorner + (cap - measureText(command.shortcut())) / 2.0, command.shortcut(), theme::text);
        paintText(pen + Vec2(scaled(36), 0), command.icon, theme::accent);
        paintText(pen + Vec2(scaled(62), 0), text, theme::text);
    }
    paintText(pen + Vec2(0, scaled(36)), "Or drop in a Tiled map, a picture or a 3D model.", theme::muted);
    paintText(pen + Vec2(0, scaled(57)), "For a platformer, draw in the Front view.", theme::muted);
    paintText(pen + Vec2(0, scaled(78)), "File > Examples has finished scenes.", theme::muted);
}

}  // namespace ropewalk
