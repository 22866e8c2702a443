#include "ui/panels/viewport_text.h"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/format.h>

#include "base/text.h"
#include "ui/widgets/fonts.h"
#include "ui/widgets/widgets.h"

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
    const Vec2 padding(scaled(5), scaled(1));
    std::vector<Rect> taken;
    for (const Overlay::Label& label : overlay.labels) {
        const std::optional<Vec2> pixel = project(label.position);
        if (!pixel || !area.contains(area.min + *pixel * scale)) continue;
        const std::string text = fitted(label.text, scaled(360));
        const Vec2 size = measureText(text) + 2.0 * padding;
        const Vec2 anchor = area.min + (*pixel + label.offset) * scale -
                            Vec2(size.x * (1 - glm::sign(label.offset.x)) / 2, size.y / 2);
        for (double step : {0.0, 1.0, -1.0}) {
            const Vec2 corner = glm::round(
                glm::max(area.min, glm::min(anchor + Vec2(0, step * (size.y + 2)), area.max - size)));
            const Rect box{corner, corner + size};
            if (std::ranges::any_of(taken, [&](const Rect& other) { return other.overlaps(box); })) continue;
            taken.push_back(box);
            paintRect(box, theme::chrome.faded(0.78), 4);
            paintText(corner + padding, text, label.color);
            break;
        }
        if (taken.size() == mostLabels) break;
    }
}

void paintWelcome(const Rect& area, const CommandTable& commands) {
    constexpr std::array<std::pair<const char*, const char*>, 4> steps{
        {{"Polygon", "Sketch a zone, click by click"},
         {"Probe", "Place a probe; its zone turns red"},
         {"Rope", "Lay a path, a cable or a pipe"},
         {"Arc", "Throw an arc with two clicks"}}};
    const Vec2 size(scaled(330), scaled(248));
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
    paintText(pen + Vec2(0, scaled(36)), "Or drop in your level: a picture or a 3D model.", theme::muted);
    paintText(pen + Vec2(0, scaled(57)), "File > Examples has finished scenes.", theme::muted);
}

}  // namespace ropewalk
