#include "ui/dialogs/help.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

void showKeyRow(std::string_view what, std::string_view keys) {
    showText(what, theme::muted);
    ImGui::SameLine();
    alignRight(toImGui(measureText(keys)).x);
    showText(keys);
}

void showMenuKeys(const CommandTable& commands, const char* menu) {
    showHeading(menu);
    for (const Command& command : commands.all()) {
        if (!command.menu.starts_with(menu) || command.keys.empty()) continue;
        std::vector<std::string> keys;
        keys.reserve(command.keys.size());
        for (const Keystroke& stroke : command.keys) {
            // A sign is bound with each modifier that some keyboard needs for it.
            const bool sign = stroke.key == Key{'+'} || stroke.key == Key{'-'};
            if (!sign || keys.empty()) keys.push_back(describeKey(stroke));
        }
        showKeyRow(command.name, listed(keys, "or"));
    }
    ImGui::Spacing();
}

void showGestures() {
    showHeading("Viewport");
    showKeyRow("Zoom at the cursor", "Wheel");
    showKeyRow("Orbit; pan in a flat view", "Right drag");
    showKeyRow("Pan", "Middle drag");
    showKeyRow("Pan on a trackpad", "Shift+scroll");
    showKeyRow("Orbit on a trackpad", "Alt+scroll");
    showKeyRow("Menu", "Right click");
    ImGui::Spacing();
    showHeading("Selecting");
    showKeyRow("Add or remove", "Shift+click");
    showKeyRow("Take what is beneath", "Click again");
    showKeyRow("Copy", "Alt+drag");
    showKeyRow("Insert a point", "Double-click an edge");
    showKeyRow("Nudge; ten times as far", "Arrows; Shift");
    ImGui::Spacing();
    showHeading("Drawing");
    showKeyRow("Sketch freehand", "Drag");
    showKeyRow("Hold 15° steps", "Shift");
    showKeyRow("Invert snapping", controlKeyName);
    showKeyRow("Finish", "Enter or double-click");
    showKeyRow("Close a loop", "Click the first point");
    showKeyRow("Take a point back", "Backspace");
    showKeyRow("Cancel", "Esc");
    ImGui::Spacing();
    showHeading("Curves");
    showKeyRow("Smooth point", "Drag with the Pen");
    showKeyRow("Bend an edge", "Drag it with the Pen");
    showKeyRow("Move one handle alone", "Alt+drag");
}

void drawKeys(const CommandTable& commands) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {scaled(12), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(8), scaled(2)});
    if (ImGui::BeginTable("keys", 4, ImGuiTableFlags_SizingStretchSame)) {
        for (const std::vector<const char*>& menus :
             {std::vector{"Tools", "Shape", "Play"}, {"Edit", "Help"}, {"File", "View"}}) {
            ImGui::TableNextColumn();
            for (const char* menu : menus) showMenuKeys(commands, menu);
        }
        ImGui::TableNextColumn();
        showGestures();
        ImGui::EndTable();
    }
    ImGui::PopStyleVar(2);
}

void drawAbout() {
    showWrapped(
        "Zones, ropes and arcs for games: exact containment, clean meshes, and exports for your engine.");
    ImGui::Spacing();
    showWrapped(
        "Built with Dear ImGui, GLFW, glad, GLM, nlohmann-json, {fmt}, CLI11, libcsv, GEOS, pugixml, SVG++, "
        "TinyGLTF, tinyobjloader, Eigen, zlib, Zstandard and stb. "
        "Set in Inter, with Material Icons.",
        theme::muted);
}

class HelpPage final : public Dialog {
public:
    HelpPage(std::string title, float width, Action drawPage)
        : Dialog(std::move(title), width, "Esc to close"), drawPage_(std::move(drawPage)) {}

    void draw(UiServices& /*services*/) override {
        drawPage_();
        ImGui::Spacing();
        alignRight(scaled(104));
        if (primaryButton("Close", scaled(104)) || keyPressed(Key::Escape) || keyPressed(Key::Enter)) close();
    }
    bool cancelledByDrop() const override { return true; }

private:
    Action drawPage_;
};

}  // namespace

void showKeysAndMouse(DialogQueue& dialogs, const CommandTable& commands) {
    dialogs.show(std::make_shared<HelpPage>("Keys and Mouse", 1180, [&commands] { drawKeys(commands); }));
}

void showAbout(DialogQueue& dialogs) {
    dialogs.show(std::make_shared<HelpPage>("Ropewalk " ROPEWALK_VERSION, 420, drawAbout));
}

}  // namespace ropewalk
