#include "support/maps.h"
#include "base/text.h"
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
