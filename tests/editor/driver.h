#pragma once

#include <string>
#include <vector>

#include "editor/editor.h"
#include "scene/file/scene_file.h"
#include "support/testing.h"

namespace ropewalk {

inline constexpr Modifiers withShift{.shift = true};
inline constexpr Modifiers withAlt{.alt = true};
inline constexpr Modifiers withControl{.control = true};

/// An editor with made-up input, aimed by places in the world. It starts in the top view, at 50 pixels a
/// metre.
class Driven : public testing::Test {
protected:
    Editor editor;

    Driven() { load(""); }

    void load(const std::string& objects, View view = View::Top) { load(parsed(objects), view); }
    void load(Scene opened, View view = View::Top) {
        editor.open({std::move(opened), {}});
        editor.camera().setView(view);
        editor.camera().show(Vec3(0), 16);
        start = text();
    }

    std::string text() const { return sceneText(scene()); }
    const Scene& scene() const { return editor.document().scene(); }
    const Selection& selection() const { return editor.document().selection(); }
    const Polygon& polygon(std::size_t index = 0) const {
        return std::get<Polygon>(scene().objects.at(index)->shape);
    }
    const Rope& rope(std::size_t index = 0) const { return std::get<Rope>(scene().objects.at(index)->shape); }
    Vec3 point(std::size_t object, std::size_t index = 0) const {
        return pointAt(scene().objects.at(object)->shape, index);
    }

    Workspace& workspace() { return editor.workspace(); }
    double area(std::size_t index = 0) { return workspace().evaluate(scene().objects.at(index)).fill().area; }
    const Object& named(const std::string& name) const {
        return *scene().objects.at(scene().objects.indexOf(name).value());
    }
    Bounds boundsOf(const std::string& name) const { return pointBounds(named(name).shape); }
    void select(const std::vector<std::string>& names) {
        Selection chosen;
        for (const std::string& name : names) chosen.objects[named(name).id];
        editor.document().select(chosen);
    }
    std::vector<std::string> selectedNames() {
        std::vector<std::string> names;
        for (const ObjectPtr& object : workspace().selectedObjects()) names.push_back(object->name);
        return names;
    }

    Pointer at(Vec3 place, Modifiers modifiers = {}, int clicks = 1) {
        return {editor.camera().project(place).value(), modifiers, clicks};
    }
    void hover(Vec3 place, Modifiers modifiers = {}) {
        editor.move(at(place, modifiers));
        editor.present();
    }
    void press(Vec3 place, Modifiers modifiers = {}, int clicks = 1) {
        hover(place, modifiers);
        editor.press(Button::Left, at(place, modifiers, clicks));
    }
    void click(Vec3 place, Modifiers modifiers = {}, int clicks = 1) {
        press(place, modifiers, clicks);
        editor.release(Button::Left, at(place, modifiers));
    }
    void clicks(const std::vector<Vec2>& places) {
        for (Vec2 place : places) click(fromPlane(editor.camera().workPlane(), place, 0));
    }
    void doubleClick(Vec3 place) {
        click(place);
        click(place, {}, 2);
    }
    void drag(Vec3 from, Vec3 to, Modifiers modifiers = {}) {
        press(from, modifiers);
        hover((from + to) / 2.0, modifiers);
        hover(to, modifiers);
        editor.release(Button::Left, at(to, modifiers));
    }
    void key(Key pressed, Modifiers modifiers = {}) { editor.key({pressed, modifiers}); }

    /// These wait for the result, however long it takes.
    void beginShapePreview(ShapeOperation kind) {
        editor.beginShapePreview(kind);
        finishShapePreview();
    }
    void tune(const ShapeOptions& options) {
        editor.shapePreview()->tune(options);
        finishShapePreview();
    }
    void finishShapePreview() {
        while (editor.isComputingPreview()) editor.updateShapePreview(std::chrono::seconds(1));
    }

    /// Where the overlay shows the first marker of this shape and colour.
    Vec3 marker(Overlay::Shape shape, Color color = palette::selection) {
        for (const Overlay::Marker& shown : editor.present().overlay.markers) {
            if (shown.shape == shape && shown.color == color) return shown.position;
        }
        throw Error("no such marker");
    }

    std::vector<std::string> labels() {
        std::vector<std::string> texts;
        for (const Overlay::Label& label : editor.present().overlay.labels) texts.push_back(label.text);
        return texts;
    }

    /// That what was done since loading is this many steps, which undo to the starting bytes and redo to
    /// these.
    void expectSteps(int steps) {
        const std::string end = text();
        for (int i = 0; i < steps; ++i) {
            EXPECT_NE(editor.document().undoLabel(), "");
            editor.undo();
        }
        EXPECT_EQ(text(), start);
        EXPECT_FALSE(editor.document().modified());
        for (int i = 0; i < steps; ++i) editor.redo();
        EXPECT_EQ(text(), end);
    }

    std::string start;
};

inline const std::string yard =
    R"({"type": "polygon", "name": "Yard", "rings": [[[0,0], [4,0], [4,4], [0,4]]]})";

}  // namespace ropewalk
