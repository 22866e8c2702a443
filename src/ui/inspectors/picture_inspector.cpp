#include <fmt/format.h>

#include "ui/inspectors/inspector_context.h"

namespace ropewalk {

void inspectKind(const InspectorContext& context, const Picture& picture) {
    if (!context.form.section("Picture")) return;
    if (context.single()) {
        const auto [width, height] = context.evaluator().images.size(picture.path);
        const std::string name = Path(picture.path).filename();
        Form::readout({"File"}, fmt::format("{}, {} × {} pixels", name, width, height));
    }
    context.field({"opacity", "Opacity", "", {{0, 1}}});
    context.field({.key = "plane", .label = "Plane", .choices = {"Ground (xz)", "Upright (xy)"}});
    if (picture.width && Form::button("Use the Scene's Scale"))
        context.change("Reset Scale", [](Object& target) { std::get<Picture>(target.shape).width.reset(); });
    const Command& trace = context.commands.named("Trace Picture…");
    if (Form::button(trace.name.c_str())) context.commands.invoke(trace);
    showTooltip("Makes a polygon of its opaque pixels", trace.shortcut());
}

}  // namespace ropewalk
