#include <cmath>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "editor/document/autosave.h"
#include "editor/document/validator.h"
#include "editor/driver.h"
#include "editor/edits/backdrops/pictures.h"
#include "editor/edits/copying.h"
#include "editor/edits/edits.h"
#include "editor/edits/expectations.h"
#include "editor/edits/moving/transform.h"
#include "editor/edits/organising/properties.h"
#include "evaluate/evaluator.h"
#include "support/sandbox.h"

namespace ropewalk {
namespace {

class Revising : public Driven {
protected:
    Sandbox box;
    const std::string shed =
        R"({"type": "polygon", "name": "Shed", "rings": [[[2,2], [6,2], [6,6], [2,6]]]})";

    void select(const std::vector<std::string>& names) {
        Selection chosen;
        for (const std::string& name : names) chosen.objects[scene().find(name)->id];
        editor.document().select(chosen);
    }
    ExpectedNames expectation(const std::string& name) const {
        return expectedBy(*scene().find(name), scene());
    }
    std::vector<std::string> problems() {
        Validator validator;
        do validator.update(editor.document().snapshot(), {});
        while (validator.running());
        std::vector<std::string> sentences;
        for (const Validator::Entry& entry : validator.results().problems)
            sentences.push_back(entry.name + ": " + entry.problem.sentence);
        return sentences;
    }
    /// 640 by 360, opaque in a ring around (320, 180).
    Path artwork() const {
        Image image{640, 360, std::vector<std::uint8_t>(std::size_t{640} * 360 * 4)};
        for (int y = 0; y < 360; ++y) {
            for (int x = 0; x < 640; ++x)
                image.pixels[image.offsetOf(x, y) + 3] =
                    std::abs(std::hypot(x - 319.5, y - 179.5) - 75) < 25 ? 255 : 0;
        }
        return box.write("Art.png", encodePng(image));
    }
};

TEST_F(Revising, HandlesScaleAndRotate) {
    load(yard);
    selectAll(editor.document());
    editor.setTool(ToolId::Transform);
    drag({4.22, 0, 2}, {6.22, 0, 2.5});
    EXPECT_EQ(polygon().outline.vertices, (Rings{{{0, 0}, {6, 0}, {6, 4}, {0, 4}}}));
    drag(marker(Overlay::Shape::Circle), {-1, 0, 2.2}, withShift);
    EXPECT_EQ(polygon().outline.vertices, (Rings{{{1, 5}, {1, -1}, {5, -1}, {5, 5}}}));
    expectSteps(2);
}

TEST_F(Revising, OnlyTheSelectedPointsAreTransformed) {
    load(yard);
    editor.document().select(Selection::of(1, {0, 1}));
    transformSelection(workspace(), "Scale",
                       Transform::scaling(Plane::XZ, requireFrame(workspace()).rect.centre(), Vec2(0.5)));
    EXPECT_EQ(polygon().outline.vertices, (Rings{{{1, 0}, {3, 0}, {4, 4}, {0, 4}}}));
    selectAll(editor.document());
    turnSelection(workspace(), 30);
    EXPECT_NEAR(area(), 12, 1e-5);
    EXPECT_EQ(point(0), Vec3(0.1339746, 0, 0.7679492)) << "to seven digits";
}

TEST_F(Revising, OperationsShowTheirResultBeforeTheyApplyIt) {
    for (const auto& [kind, expected] : {std::pair(ShapeOperation::Union, 28),
                                         {ShapeOperation::Subtract, 12},
                                         {ShapeOperation::Intersect, 4}}) {
        load(yard + "," + shed);
        selectAll(editor.document());
        beginShapePreview(kind);
        EXPECT_EQ(editor.present().scene->objects.size(), 1U);
        key(Key::Escape);
        EXPECT_EQ(text(), start);
        beginShapePreview(kind);
        tune({.keepLast = true});
        key(Key::Enter);
        EXPECT_EQ(scene().objects[0]->name, "Shed");
        EXPECT_EQ(area(), expected);
        expectSteps(1);
    }
    beginShapePreview(ShapeOperation::Grow);
    tune({-5});
    EXPECT_EQ(editor.shapePreview()->summary(), "nothing would be left of \"Shed\"");
    tune({1});
    key(Key::Enter);
    EXPECT_EQ(area(), 16);
}

TEST_F(Revising, AnOperationThatCannotApplySaysWhyAndChangesNothing) {
    load(yard + R"(, {"type": "polygon", "name": "Door", "plane": "xy", "rings": [[[0,0], [1,0], [0,1]]]},
                     {"type": "polygon", "name": "Far", "rings": [[[9,9], [10,9], [9,10]]]})");
    select({"Yard", "Door"});
    EXPECT_THAT(errorOf([&] { beginShapePreview(ShapeOperation::Union); }),
                HasSubstr("\"Yard\" and \"Door\" lie in different planes"));
    EXPECT_THAT(errorOf([&] { turnSelection(workspace(), 10); }), HasSubstr("different planes"));
    select({"Yard", "Far"});
    EXPECT_THAT(errorOf([&] { beginShapePreview(ShapeOperation::Intersect); }),
                HasSubstr("no area in common"));
    EXPECT_THAT(errorOf([&] { pasteText(editor.document(), "milk, eggs"); }),
                HasSubstr("no Ropewalk objects"));
    EXPECT_FALSE(editor.busy());
    expectSteps(0);
}

TEST_F(Revising, APictureStartsALevelInPixelsAndCanBeTraced) {
    addPicture(workspace(), artwork());
    editor.frameSelection();
    EXPECT_EQ(editor.camera().view(), View::Front);
    EXPECT_FALSE(scene().settings.ground);
    EXPECT_EQ(workspace().evaluate(scene().objects[0]).bounds().min, Vec3(0, -3.6, 0));
    editor.setTool(ToolId::Probe);
    click({3.203, -1.798, 0});
    EXPECT_EQ(point(1), Vec3(3.2, -1.8, 0));
    key(Key::Down);
    EXPECT_EQ(workspace().units().shown(point(1)), Vec3(320, 181, 0));
    beginShapePreview(ShapeOperation::Trace);
    const std::size_t fine = pointCount(editor.present().scene->objects[2]->shape);
    tune({4});
    key(Key::Enter);
    EXPECT_LT(pointCount(polygon(2)), fine);
    EXPECT_EQ(polygon(2).outline.vertices.size(), 2U);
    EXPECT_NEAR(area(2), 0.75 * pi, 0.1);
    EXPECT_TRUE(isNear(pointBounds(polygon(2)).centre(), {3.2, -1.8, 0}, 0.04));
    expectSteps(4);
}

TEST_F(Revising, APictureMovesOnlyOnceSelectedAndScalesEvenly) {
    addPicture(workspace(), artwork());
    editor.camera().show({3, -2, 0}, 8);
    key(Key::Escape);
    drag({1, -1, 0}, {2, -2, 0});
    EXPECT_EQ(point(0), Vec3(0));
    click({1, -1, 0});
    drag({6.51, -3.71, 0}, {3.31, -1.5, 0});
    EXPECT_EQ(scene().objects[0]->as<Picture>()->width, 3.2);
    drag({1, -1, 0}, {2, -2, 0});
    EXPECT_EQ(point(0), Vec3(1, -1, 0));
    EXPECT_THAT(errorOf([&] { flipSelection(workspace(), 0); }), HasSubstr("a picture can only be moved"));
    expectSteps(3);
}

TEST_F(Revising, APinnedResultFollowsRenamesCopiesAndUnions) {
    load(yard + "," + shed + R"(, {"type": "probe", "name": "Spawn", "position": [1,0,1]})");
    select({"Spawn"});
    pinResults(editor.document(), workspace().evaluator);
    renameObject(editor.document(), 1, "Court");
    EXPECT_EQ(expectation("Spawn"), (ExpectedNames{{"Court"}, {"Shed"}}));
    EXPECT_THAT(problems(), IsEmpty());
    drag({5, 0, 5}, {3.5, 0, 3.5});
    EXPECT_THAT(problems(), ElementsAre("Spawn: The probe should be outside \"Shed\", but it is inside."));
    select({"Court", "Spawn"});
    pasteText(editor.document(), copiedText(editor.document()));
    EXPECT_EQ(expectation("Spawn 2"), (ExpectedNames{{"Court 2"}, {"Shed"}}));
    select({"Court", "Shed"});
    beginShapePreview(ShapeOperation::Union);
    tune({.keepLast = true});
    key(Key::Enter);
    EXPECT_EQ(expectation("Spawn"), (ExpectedNames{{"Shed"}, {}}));
    deleteSelection(editor.document());
    EXPECT_THAT(problems(),
                ElementsAre("Spawn: The probe should be inside \"Shed\", but no polygon has that name."));
    expectSteps(6);
}

TEST_F(Revising, UnsavedWorkIsKeptAfterADelayAndOnlyACrashLeavesIt) {
    load(yard);
    const auto run = [&](Autosave& autosave, double seconds) {
        do autosave.update(editor.document(), seconds);
        while (autosave.nextUpdate() == seconds + 0.2);
    };
    // A crash leaves the files, and lets go of the lock.
    const auto crash = [&] {
        std::string names;
        for (const Path& file : listFolder(box / "state").paths) {
            box.write("crashed/" + file.filename(), file.extension() == ".lock" ? "" : readFile(file));
            names += file.filename();
        }
        return names;
    };
    {
        Autosave autosave(box / "state");
        editor.document().save(box / "a.json");
        drag({1, 0, 1}, {2, 0, 1});
        run(autosave, 10);
        EXPECT_EQ(autosave.nextUpdate(), 12);
        run(autosave, 12);
        EXPECT_EQ(autosave.nextUpdate(), std::nullopt);
        EXPECT_THAT(findRecoveries(box / "state"), IsEmpty()) << "its editor is still running";
        EXPECT_THAT(crash(), HasSubstr(".json"));
    }
    EXPECT_TRUE(std::filesystem::is_empty(box / "state"));
    const Document recovered = findRecoveries(box / "crashed").at(0).load();
    EXPECT_EQ(sceneText(recovered.scene()), text());
    EXPECT_EQ(recovered.path(), box / "a.json");
    EXPECT_TRUE(recovered.modified());
    EXPECT_FALSE(recovered.changedOnDisk());
    box.write("a.json", "theirs");
    EXPECT_TRUE(recovered.changedOnDisk());

    // Before a dialog blocks the editor, the newest edit is kept, even while an older one is being written.
    Autosave autosave(box / "state");
    autosave.saveNow(editor.document());
    const std::string older = text();
    drag({2, 0, 1}, {3, 0, 1});
    ASSERT_NE(text(), older);
    autosave.saveNow(editor.document());
    run(autosave, 20);
    findRecoveries(box / "crashed").at(0).discard();
    crash();
    EXPECT_EQ(sceneText(findRecoveries(box / "crashed").at(0).load().scene()), text());
}

TEST(Properties, KeepTheirTypesThroughText) {
    for (const auto& [typed, value] : std::vector<std::pair<std::string, PropertyValue>>{
             {"12", std::int64_t{12}},
             {"1.0", 1.0},
             {"-0.25", -0.25},
             {"true", true},
             {"\"true\"", "true"},
             {"007", "007"},
             {"", ""},
             {"\"12\"", "12"},
             {"red team", "red team"},
             {"99999999999999999999", "99999999999999999999"}}) {
        EXPECT_EQ(parseProperty(typed), value) << typed;
        EXPECT_EQ(spellProperty(value), typed);
    }
    const Object object{.shape = Polygon(), .name = "Boss Room", .properties = {{"music", "Drums"}}};
    EXPECT_TRUE(matchesFilter(object, "music=dru  POLY room"));
    EXPECT_FALSE(matchesFilter(object, "boss rope"));
    EXPECT_TRUE(matchesFilter({Picture(), 0, "Sky"}, "picture")) << "as the menus call it";
}

}  // namespace
}  // namespace ropewalk
