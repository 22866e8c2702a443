#include "support/maps.h"
#include "base/text.h"
#include "editor/edits/edits.h"
#include "editor/edits/moving/rescaling.h"
#include "scene/points/points.h"
#include "ui/headless.h"

namespace ropewalk {
namespace {

class MapsInTheWindow : public Headless {
protected:
    MapsInTheWindow() {
        writeTileSheet(box);
        saveMap("0,0,0,1,1,1,1,1");
    }

    void saveMap(const std::string& tiles) {
        box.write(
            "level.tmx",
            mapWith(
                tileLayer(tiles) +
                R"(<objectgroup id="2" name="Things"><object id="7" x="4" y="4"><point/></object></objectgroup>)"));
    }
    void drop(const std::string& name) {
        send(InputEvent::Dropped{{box / name}});
        settle();
    }
    void editInTiled(const std::string& from, const std::string& to) {
        std::string text = box.read("level.tmx");
        ASSERT_THAT(text, HasSubstr(from));
        replaceAll(text, from, to);
        // The length changes too, in case the file's time does not.
        box.write("level.tmx", text + '\n');
        settle();
    }
    Vec3 positionOf(std::string_view name) { return pointAt(scene().find(name)->shape, 0); }
    double areaOf(std::string_view name) {
        return editor().workspace().evaluate(scene().find(name)).fill().area;
    }
};

TEST_F(MapsInTheWindow, AnOpenedMapIsAnUntitledSceneThatSavesBesideIt) {
    const std::string before = box.read("level.tmx");
    launch("level.tmx");
    settle();
    EXPECT_EQ(editor().document().path(), Path());
    EXPECT_EQ(editor().camera().view(), View::Front);
    run("Save");
    press({Key::Enter});
    EXPECT_EQ(loadScene(box / "level.json").scene.objects.size(), 3U);
    EXPECT_EQ(box.read("level.tmx"), before);
}

TEST_F(MapsInTheWindow, ADroppedMapIsOneStepAndFollowsItsFile) {
    drop("level.tmx");
    EXPECT_FALSE(scene().settings.ground);
    EXPECT_TRUE(editor().workspace().showPixels);
    run("Colliders from Tiles…");
    press({Key::Enter});
    EXPECT_NEAR(areaOf("Ground collider"), 5 * 64e-4, 1e-12);
    EXPECT_TRUE(scene().find("Ground collider")->as<Polygon>()->solid);

    EXPECT_FALSE(window->fileWatcher()());
    saveMap("0,0,0,0,\n0,1,1,0");
    EXPECT_TRUE(window->fileWatcher()());
    settle();
    EXPECT_FALSE(window->fileWatcher()());
    run("Colliders from Tiles…");
    press({Key::Enter});
    EXPECT_NEAR(areaOf("Ground collider"), 2 * 64e-4, 1e-12);
    EXPECT_FALSE(scene().find("Ground collider 2"));
    for (int step = 0; step < 3; ++step) run("Undo");
    EXPECT_TRUE(scene().objects.empty());
}

TEST_F(MapsInTheWindow, ExportingIntoAMapAsksNothingAndACopyGetsANewId) {
    drop("level.tmx");
    editor().document().select(Selection::of(scene().find("Point")->id));
    run("Duplicate");
    run("Export…");
    type("level.tmx");
    EXPECT_EQ(dialog(), "");
    EXPECT_THAT(box.read("level.tmx"), testing::AllOf(HasSubstr(R"(<object id="7" x="4" y="4">)"),
                                                      HasSubstr(R"(id="8" name="Point 2")")));

    saveMap("4,4,4,4,4,4,4,4");
    run("Export Again");
    EXPECT_EQ(dialog(), "");
    EXPECT_THAT(box.read("level.tmx"), testing::AllOf(HasSubstr("4,4,4,4,4,4,4,4"), HasSubstr("Point 2")));
    run("Export…");
    type("level.tscn");
    run("Export to the Map");
    EXPECT_EQ(scene().settings.lastExport.target, box / "level.tscn");
}

TEST_F(MapsInTheWindow, AnExportAsksBeforeItUndoesWhatWasDoneInTiled) {
    drop("level.tmx");
    std::string edited = box.read("level.tmx");
    replaceAll(edited, "</map>",
               R"(<objectgroup id="3" name="Theirs"><object id="9" name="Chest"/></objectgroup></map>)");
    box.write("level.tmx", edited);
    run("Export to the Map");
    EXPECT_EQ(dialog(), "");
    replaceAll(edited, R"(x="4")", R"(x="5")");
    box.write("level.tmx", edited);
    for (const char* label : {"Cancel", "Replace"}) {
        EXPECT_EQ(box.read("level.tmx"), edited);
        run("Export to the Map");
        EXPECT_EQ(dialog(), "Replace level.tmx?");
        answer(label);
    }
    EXPECT_THAT(box.read("level.tmx"), testing::AllOf(HasSubstr(R"(x="4")"), HasSubstr("Chest")));
}

TEST_F(MapsInTheWindow, AnUpdateTakesInWhatWasDoneInTiledAndKeepsWhatWasDoneHere) {
    editInTiled(R"(</objectgroup>)", R"(<object id="8" name="Door" x="8" y="0" width="8" height="8"/>
        <object id="9" name="Bat" x="1" y="1"><point/></object><object id="10" name="Key" x="2" y="2"><point/></object></objectgroup>)");
    drop("level.tmx");
    const ObjectId door = scene().find("Door")->id;
    editor().document().apply("Move", withShifted(scene(), Selection::of(scene().find("Key")->id), unitX));
    editor().document().apply(
        "Paint", withChanged(scene(), door, [](Object& object) { object.color = Color::rgb(0x112233); }));
    const std::string before = text();
    EXPECT_TRUE(services().notices.empty());

    editInTiled(R"(name="Door" x="8")", R"(name="Gate" type="door" x="16")");
    editInTiled(R"(<object id="9" name="Bat" x="1" y="1"><point/></object>)", "");
    editInTiled("</map>",
                R"(<objectgroup id="3" name="Switches"><object id="11" name="Lever" x="3" y="3"><point/>
        <properties><property name="opens" type="object" value="8"/></properties></object></objectgroup></map>)");
    EXPECT_FALSE(services().notices.empty());
    run("Update from the Map");
    EXPECT_EQ(services().status.text(), "Updated 2 objects; removed 1 object");
    EXPECT_TRUE(services().notices.empty());
    const ObjectPtr gate = scene().find(door);
    EXPECT_EQ(std::tuple(gate->name, gate->objectClass.name(), gate->color),
              std::tuple("Gate", "door", Color::rgb(0x112233)));
    EXPECT_EQ(gate->as<Polygon>()->rectangle->centre, Vec2(0.2, -0.04));
    EXPECT_FALSE(scene().find("Bat"));
    EXPECT_EQ(positionOf("Key"), Vec3(1.02, -0.02, 0));
    const ObjectPtr lever = scene().find("Lever");
    EXPECT_EQ(scene().parentOf(*lever)->name, "Switches");
    EXPECT_EQ(std::get<Link>(lever->properties.at("opens")).target.id, door);
    run("Export to the Map");
    EXPECT_EQ(dialog(), "");
    EXPECT_THAT(box.read("level.tmx"),
                testing::AllOf(HasSubstr(R"(id="11" name="Lever")"), HasSubstr(R"(name="Key" x="102")")));
    run("Undo");
    EXPECT_EQ(text(), before);
}

TEST_F(MapsInTheWindow, TheNoticeOfAChangedMapIsDrawnWithoutAnyInput) {
    drop("level.tmx");
    box.write("level.tmx", mapWith(tileLayer("0,0,0,1,1,1,1,1")));
    do window->advance(seconds);
    while (window->isChecking());
    window->compose(display);
    const ImGuiWindow* notices = ImGui::FindWindowByName("notices");
    ASSERT_NE(notices, nullptr);
    EXPECT_FALSE(notices->Hidden);
}

TEST_F(MapsInTheWindow, ASecondImportUpdatesAndOnceUndoneStillGuardsTheMap) {
    drop("level.tmx");
    editInTiled(R"(x="4")", R"(x="50")");
    drop("level.tmx");
    EXPECT_EQ(scene().objects.size(), 3U);
    EXPECT_EQ(positionOf("Point"), Vec3(0.5, -0.04, 0));
    run("Undo");
    run("Export to the Map");
    EXPECT_EQ(dialog(), "Replace level.tmx?");
}

TEST_F(MapsInTheWindow, AZoneThatWasExportedFollowsAMoveInTiledAndAHangingRopeSaysThatItCannot) {
    open(R"({"type": "image", "name": "Map", "plane": "xy", "path": "level.tmx"},
        {"type": "polygon", "name": "Ledge", "plane": "xy", "solid": true, "height": 3, "rectangle": {"centre": [1.1,-0.1], "size": [0.2,0.2]}},
        {"type": "rope", "name": "Vine", "plane": "xy", "curve": "catenary", "points": [[2,0,0], [3,0,0]]})");
    run("Export to the Map");
    Object ledge = *scene().find("Ledge");
    const Object vine = *scene().find("Vine");
    editInTiled(R"(x="100")", R"(x="120")");
    editInTiled(R"(x="200")", R"(x="220")");
    run("Update from the Map");
    std::get<Polygon>(ledge.shape).rectangle->centre.x = 1.3;
    EXPECT_EQ(*scene().find("Ledge"), ledge);
    EXPECT_EQ(*scene().find("Vine"), vine);
    EXPECT_FALSE(services().notices.empty());
    run("Export to the Map");
    EXPECT_EQ(dialog(), "Replace level.tmx?") << "that edit is still only in the map";
}

TEST_F(MapsInTheWindow, AnObjectFromHereMayBeCopiedRenamedOrGivenAPropertyInTiled) {
    open(R"({"type": "image", "name": "Map", "plane": "xy", "path": "level.tmx"},
        {"type": "polygon", "name": "Spike", "plane": "xy", "rectangle": {"centre": [1.1,-0.1], "size": [0.2,0.2]}},
        {"type": "probe", "name": "Mark", "position": [3,0,7]},
        {"type": "polygon", "name": "Leaf", "plane": "xy", "rings": [[[5,0], [6,0], {"at": [5,1], "in": [1,0]}]]})");
    run("Export to the Map");
    const Object spike = *scene().find("Spike");
    const Object leaf = *scene().find("Leaf");
    editInTiled(
        "</map>",
        R"(<objectgroup id="9" name="More"><object id="50" name="Spike" x="150" width="20" height="20"/></objectgroup></map>)");
    editInTiled(R"(name="Mark" x="300")", R"(name="Goal" x="310")");
    editInTiled(R"(name="Leaf")", R"(name="Leaf" type="plant")");
    run("Update from the Map");
    EXPECT_EQ(*scene().find("Spike"), spike);
    EXPECT_EQ(scene().find("Spike 2")->as<Polygon>()->rectangle->centre, Vec2(1.6, -0.1));
    EXPECT_FALSE(scene().find("Mark"));
    EXPECT_EQ(positionOf("Goal"), Vec3(3.1, 0, 7));
    EXPECT_EQ(scene().find("Leaf")->shape, leaf.shape);
    EXPECT_EQ(scene().find("Leaf")->objectClass.name(), "plant");
    EXPECT_TRUE(scene().find("Point")) << "the export has not hidden the map's own object";
}

TEST_F(MapsInTheWindow, ALooseObjectMayBeDeletedOrAddedInTiledWithoutASecondLayer) {
    open(R"({"type": "image", "name": "Map", "plane": "xy", "path": "level.tmx"},
        {"type": "probe", "name": "Trap", "position": [3,0,0]}, {"type": "probe", "name": "Mark", "position": [4,0,0]})");
    run("Export to the Map");
    editInTiled(R"(id="8" name="Trap")", R"(id="20" name="Bell")");
    run("Update from the Map");
    EXPECT_FALSE(scene().find("Trap"));
    EXPECT_TRUE(scene().find("Mark"));
    EXPECT_TRUE(scene().find("Bell")->parent.empty());
    const std::string before = box.read("level.tmx");
    run("Export to the Map");
    EXPECT_EQ(box.read("level.tmx"), before);
}

TEST_F(MapsInTheWindow, CollidersThatAreBeingShownFollowTheMap) {
    drop("level.tmx");
    run("Colliders from Tiles…");
    editInTiled("0,0,0,1,1,1,1,1", "0,0,1,1,1,1,1,1");
    settle();
    press({Key::Enter});
    EXPECT_NEAR(areaOf("Ground collider"), 6 * 64e-4, 1e-12);
}

TEST_F(MapsInTheWindow, AnExportHidesNoAdditionFromTheNextUpdate) {
    drop("level.tmx");
    editInTiled("</map>",
                R"(<objectgroup id="3" name="Theirs"><object id="9" name="Chest"/></objectgroup></map>)");
    run("Export to the Map");
    run("Update from the Map");
    EXPECT_TRUE(scene().find("Chest"));
}

TEST_F(MapsInTheWindow, WithTwoMapsEachColliderFollowsItsOwnAndAnEditStaysGuarded) {
    box.write("other.tmx", mapWith(tileLayer("1,0,0,0,0,0,0,0")));
    drop("other.tmx");
    drop("level.tmx");
    for (const char* map : {"other.tmx", "level.tmx"}) {
        editor().document().select(Selection::of(scene().find(map)->id));
        run("Colliders from Tiles…");
        press({Key::Enter});
    }
    editInTiled("0,0,0,1,1,1,1,1", "0,0,1,1,1,1,1,1");
    editInTiled(R"(x="4")", R"(x="50")");
    editor().document().select(Selection::of(scene().find("level.tmx")->id));
    run("Update from the Map");
    EXPECT_NEAR(areaOf("Ground collider"), 64e-4, 1e-12);
    EXPECT_NEAR(areaOf("Ground collider 2"), 6 * 64e-4, 1e-12);
    run("Export to the Map");
    EXPECT_EQ(dialog(), "Replace level.tmx?");
}

TEST_F(MapsInTheWindow, AColliderWhoseTilesHaveChangedIsAProblemUntilItIsUpdated) {
    drop("level.tmx");
    run("Colliders from Tiles…");
    press({Key::Enter});
    renameObject(editor().document(), scene().find("Ground collider")->id, "Rock");
    run("Duplicate");
    const auto problems = [&](std::string_view name) {
        return editor().workspace().evaluate(scene().find(name)).problems();
    };
    editInTiled("0,0,0,1,1,1,1,1", "0,0,0,2,2,3,4,1");
    EXPECT_THAT(problems("Rock"), IsEmpty()) << "only their look has changed";
    editInTiled("0,0,0,2,2,3,4,1", "0,0,2,2,2,3,4,1");
    ASSERT_EQ(problems("Rock").size(), 1U);
    EXPECT_THAT(problems("Rock")[0].sentence, HasSubstr(R"(The layer "Ground" has changed)"));
    run("Export…");
    type("level.tscn");
    EXPECT_FALSE(services().notices.empty());
    run("Update from the Map");
    EXPECT_EQ(services().status.text(), "Updated 1 collider");
    EXPECT_NEAR(areaOf("Rock"), 6 * 64e-4, 1e-12);
    EXPECT_NEAR(areaOf("Rock 2"), 5 * 64e-4, 1e-12) << "a copy is the user's own";
    EXPECT_THAT(problems("Rock"), IsEmpty());
}

TEST_F(MapsInTheWindow, AnUpdateTakesInNewTilesAndKeepsARampThatWasDrawnHere) {
    drop("level.tmx");
    run("Colliders from Tiles…");
    press({Key::Enter});
    const ObjectId collider = scene().find("Ground collider")->id;
    const auto problems = [&] { return editor().workspace().evaluate(scene().find(collider)).problems(); };
    // The foot of the step moves half a tile to the left.
    forEachPoint(scene().find(collider)->shape, [&](std::size_t index, Vec3 point) {
        if (point == Vec3(0.24, -0.08, 0)) editor().document().select(Selection::of(collider, {index}));
    });
    editor().document().apply("Move", withShifted(scene(), editor().selection(), unitX * -0.04));
    constexpr double tile = 64e-4;
    ASSERT_NEAR(areaOf("Ground collider"), 5.25 * tile, 1e-12);
    editor().document().save(box / "scene.json");
    launch("scene.json");
    settle();
    ASSERT_EQ(scene().find("Ground collider")->id, collider);

    editInTiled("0,0,0,1,1,1,1,1", "1,0,0,1,1,1,1,1");
    run("Update from the Map");
    EXPECT_NEAR(areaOf("Ground collider"), 6.25 * tile, 1e-12);
    EXPECT_TRUE(services().notices.empty());
    EXPECT_THAT(problems(), IsEmpty());
    editInTiled("1,0,0,1,1,1,1,1", "0,0,0,1,1,1,1,1");
    run("Update from the Map");
    EXPECT_NEAR(areaOf("Ground collider"), 5.25 * tile, 1e-12) << "the ramp outlives a second update";
    EXPECT_EQ(pointCount(scene().find(collider)->shape), 6U);
    editInTiled("0,0,0,1,1,1,1,1", "0,0,0,0,1,1,1,1");
    run("Update from the Map");
    EXPECT_NEAR(areaOf("Ground collider"), 4 * tile, 1e-12) << "the ramp would lead nowhere";
    EXPECT_FALSE(services().notices.empty());
    run("Undo");
    EXPECT_NEAR(areaOf("Ground collider"), 5.25 * tile, 1e-12);
    EXPECT_TRUE(services().notices.empty()) << "the ramp is no longer lost";

    run("Colliders from Tiles…");
    EXPECT_THAT(editor().shapePreview()->summary(), HasSubstr(R"(without your edits to "Ground collider")"));
    press({Key::Enter});
    EXPECT_NEAR(areaOf("Ground collider"), 4 * tile, 1e-12);
}

TEST_F(MapsInTheWindow, ACornerThatIsDraggedAlongAFloorLeavesItLevel) {
    drop("level.tmx");
    run("Colliders from Tiles…");
    press({Key::Enter});
    editor().camera().frame(std::array{Vec3(-1.5, -1.5, 0), Vec3(1.5, 1.5, 0)});
    const Vec3 foot(0.24, -0.08, 0);
    ASSERT_GT(3 * editor().camera().metresPerPixel(foot), 0.01) << "the slip is more than a pixel of the map";
    const Vec2 start = pixelOf(foot);
    drag(start, start + Vec2(-30, -3));
    std::set<double> rows;
    forEachPoint(scene().find("Ground collider")->shape,
                 [&](std::size_t, Vec3 point) { rows.insert(point.y); });
    EXPECT_THAT(rows, ElementsAre(-0.16, -0.08, 0));
    EXPECT_GT(areaOf("Ground collider"), 5.01 * 64e-4);
}

TEST_F(MapsInTheWindow, AColliderFollowsItsTilesAtAnyScaleUntilItIsDetached) {
    saveMap("0,0,1,1,1,1,1,1");
    drop("level.tmx");
    run("Colliders from Tiles…");
    press({Key::Enter});
    const ObjectId collider = scene().find("Ground collider")->id;
    const auto problems = [&] { return editor().workspace().evaluate(scene().find(collider)).problems(); };
    editor().document().apply("Scale", withSamePixels(scene(), 30));
    run("Colliders from Tiles…");
    EXPECT_EQ(editor().shapePreview()->summary(), "6 vertices in 1 ring") << "another scale is no edit";
    press({Key::Escape});
    editor().document().select(Selection::of(collider, {0}));
    editInTiled("0,0,1,1,1,1,1,1", "1,1,1,1,1,1,1,1");
    run("Update from the Map");
    EXPECT_EQ(services().status.text(), "Updated 1 collider");
    EXPECT_THAT(editor().selection().objects.at(collider), IsEmpty()) << "its vertices are others now";

    editInTiled("1,1,1,1,1,1,1,1", "0,1,1,1,1,1,1,1");
    editor().document().select(Selection::of(collider));
    settle();
    clickControl(collider, {"Detach from the Tiles"});
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(MapsInTheWindow, AClickTracesARegionOrAColourOfAnOpaquePicture) {
    Image art{90, 30, std::vector<std::uint8_t>(std::size_t{90} * 30 * 4, 255)};
    for (int y = 10; y < 20; ++y) {
        for (int x = 10; x < 80; ++x) art.pixels[art.offsetOf(x, y)] = x < 30 || x >= 50 ? 0 : 255;
    }
    box.write("art.png", encodePng(art));
    drop("art.png");
    for (const bool wholeColour : {false, true}) {
        run("Trace Picture…");
        ASSERT_NE(editor().shapePreview(), nullptr);
        EXPECT_THAT(editor().shapePreview()->summary(), HasSubstr("click"));
        ShapeOptions options = editor().shapePreview()->options();
        if (wholeColour) options.pick = ShapeOptions::Pick::Color;
        editor().shapePreview()->tune(options);
        const Pointer pointer{*editor().camera().project({0.15, -0.15, 0})};
        editor().press(Button::Left, pointer);
        editor().release(Button::Left, pointer);
        settle();
        press({Key::Enter});
        EXPECT_NEAR(areaOf("art outline"), wholeColour ? 0.05 : 0.02, 1e-12);
        run("Undo");
    }
}

TEST_F(MapsInTheWindow, TileObjectsGiveCollidersToo) {
    box.write("level.tmx", mapWith(tileLayer("0,1,0,0,0,0,0,0", R"(name="Background")") +
                                   R"(<objectgroup id="1" name="Ground">
        <object id="1" gid="1" x="0" y="16" width="16" height="8"/><object id="2" gid="2" x="16.2" y="16" width="8" height="16"/>
        </objectgroup>)"));
    drop("level.tmx");
    run("Colliders from Tiles…");
    press({Key::Enter});
    EXPECT_NEAR(areaOf("Ground collider"), 256e-4, 1e-12);
    EXPECT_EQ(scene().find("Ground collider")->as<Polygon>()->outline.vertices.size(), 1U)
        << "there is no seam";
    EXPECT_EQ(editor().document().currentGroup(), 0U) << "what is drawn next is no collider";
}

TEST_F(MapsInTheWindow, AfterA3dLevelAMapIsStillOfferedToGodotWithItsArtwork) {
    open(R"({"type": "polygon", "name": "Yard", "rings": [[[0,0], [2,0], [0,2]]]})");
    run("Export…");
    press({Key::Enter});
    ASSERT_EQ(Path(scene().settings.lastExport.target).extension(), ".glb");
    run("Save");
    run("New");
    drop("level.tmx");
    run("Export…");
    press({Key::Enter});
    EXPECT_THAT(box.read("level.tscn"), HasSubstr("Sprite2D"));
}

}  // namespace
}  // namespace ropewalk
