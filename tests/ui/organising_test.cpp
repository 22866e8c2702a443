#include "editor/edits/organising/classes.h"
#include "editor/edits/organising/properties.h"
#include "scene/inheritance.h"
#include "ui/headless.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

class Organising : public Headless {
protected:
    Organising() {
        box.write("a.json",
                  R"({"format": "ropewalk", "version": 2, "pixels_per_metre": 32, "classes": {"door": {
            "properties": {"hits": 3, "key": "red", "open": false, "to": {"link": null}}, "choices": {"key": ["red", "green"]}}}, "objects": [
            {"type": "group", "name": "Doors"},
            {"type": "polygon", "name": "Gate", "parent": "Doors", "class": "door", "plane": "xy", "rectangle": {"centre": [47,-1], "size": [2,2]}},
            {"type": "rope", "name": "Patrol", "plane": "xy", "width": 0.5, "points": [[40,-4,0], [50,-4,0]]},
            {"type": "image", "name": "Art", "path": "builtin:cavern", "plane": "xy"}]})");
        restart();
    }

    std::string valueOf(const std::string& key) {
        return plainText(exportedProperties(*scene().find(2), scene()).at(key));
    }
};

TEST_F(Organising, EachTypeOfPropertyHasItsControlAndAnOverrideCanBeReverted) {
    click(row(1));
    EXPECT_FALSE(findControl(2, {"hits", icons::undo}));
    clickBox(2, {"hits", "value"});
    type("3*4");
    clickControl(2, {"open", "###value"});
    clickControl(2, {"key", "##value"});
    chooseItem(1);
    clickControl(2, {"to", icons::pick});
    click(row(2));
    EXPECT_EQ(valueOf("hits") + valueOf("open") + valueOf("key") + valueOf("to"), "12truegreenPatrol");
    EXPECT_EQ(editor().selection().single(), 2U);
    clickBox(2, {"hits", "value"});
    type("many");
    EXPECT_FALSE(services().notices.empty());
    clickControl(2, {"hits", icons::undo});
    EXPECT_FALSE(scene().find(2)->properties.contains("hits"));
}

TEST_F(Organising, AClassIsEditedFromItsObjectAndReachesItInOneStep) {
    click(row(1));
    clickControl(2, {icons::edit});
    clickBox(0, {"door", "new property"});
    type("weight = 2.5");
    EXPECT_EQ(valueOf("weight"), "2.5");
    clickControl(0, {"door", "Link"});
    type("back");
    EXPECT_EQ(valueOf("back"), "");
    for (int i = 0; i < 3; ++i) run("Undo");
    EXPECT_FALSE(editor().document().modified());
}

TEST_F(Organising, RowsAreDraggedIntoAndOutOfGroupsWhichFold) {
    drag(row(2), row(0));
    EXPECT_EQ(scene().find(3)->parent.id, 1U);
    drag(row(1), row(4));
    EXPECT_EQ(scene().objects[3]->name, "Gate");
    EXPECT_TRUE(scene().find(2)->parent.empty());
    click({1126, row(0).y});
    click(row(1));
    EXPECT_EQ(editor().workspace().selectedObject()->name, "Art");
}

TEST_F(Organising, InPixelsEveryLengthIsTypedInPixelsAndMayBeASum) {
    ASSERT_TRUE(editor().workspace().showPixels);
    clickBox(0, {"Gravity"});
    type("960");
    EXPECT_EQ(scene().settings.gravity, 30);
    click(row(2));
    clickBox(3, {"Width", "Width"});
    type("8 px");
    EXPECT_EQ(scene().find(3)->as<Rope>()->stroke.width, 0.25);
    click(row(0));
    clickBox(1, {"Position", "x"});
    type("1472+32");
    EXPECT_EQ(boxOf(scene().find(2)->shape)->centre, Vec2(48, -1));
}

TEST_F(Organising, ANewScaleOffersToKeepTheShapesOnTheArtwork) {
    clickBox(0, {"Scale"});
    type("64");
    EXPECT_EQ(dialog(), "Keep the shapes on the artwork?");
    answer("Keep Pixels");
    EXPECT_EQ(boxOf(scene().find(2)->shape)->centre, Vec2(23.5, -0.5));
    clickBox(0, {"Scale"});
    type("16");
    answer("Keep Metres");
    EXPECT_EQ(boxOf(scene().find(2)->shape)->centre, Vec2(23.5, -0.5));
    EXPECT_EQ(scene().settings.pixelsPerMetre, 16);
}

TEST_F(Organising, AFoldedSectionStaysFoldedInTheNextRun) {
    click(row(2));
    clickControl(3, {"section Presets"});
    restart();
    click(row(2));
    EXPECT_FALSE(findControl(3, {"Chain"}));
    clickControl(3, {"section Presets"});
    EXPECT_TRUE(findControl(3, {"Chain"}));
}

TEST_F(Organising, LinksStayWithinTheirFileWhenSeveralAreImported) {
    const auto drawing = [&](const std::string& name) {
        return box.write(
            name + ".svg",
            fmt::format(
                R"(<svg xmlns="http://www.w3.org/2000/svg"><rect data-name="{0} door" width="9" height="9"/>
            <rect data-name="{0} key" data-properties='{{"opens": {{"link": "{0} door"}}}}' x="20" width="9" height="9"/></svg>)",
                name));
    };
    send(InputEvent::Dropped{{drawing("red"), drawing("blue")}});
    settle();
    for (const std::string name : {"red", "blue"})
        EXPECT_EQ(plainText(exportedProperties(*scene().find(name + " key"), scene()).at("opens")),
                  name + " door");
}

TEST_F(Organising, RenamingASharedClassWaitsForAnAnswer) {
    moveClassesToFile(editor().document(), box / "classes.json");
    click(row(1));
    clickControl(2, {icons::edit});
    clickBox(0, {"door", "name"});
    type("gate");
    EXPECT_EQ(dialog(), "Rename the shared class \"door\"?");
    answer("Cancel");
    EXPECT_EQ(scene().find(2)->objectClass.name(), "door");
}

TEST_F(Organising, DeletingALinksTargetSaysSo) {
    click(row(1));
    setLink(editor().document(), "to", 3);
    click(row(2));
    run("Delete");
    EXPECT_EQ(services().status.text(), "That broke 1 link; see Problems");
    EXPECT_EQ(editor().present().overlay.labels.at(0).text, "broken link");
}

}  // namespace
}  // namespace ropewalk
