#include "assets/image.h"
#include "engines/consumer.h"
#include "scene/file/scene_file.h"
#include "support/maps.h"

namespace ropewalk {
namespace {

class GodotArtwork : public ConsumerTest {
protected:
    void exportLevel(const std::string& objects, bool artwork = true) {
        write(loadScene(box.write("a.json", sceneWith(objects, 2))).scene,
              {.target = "level.tscn", .engine = Engine::Godot4, .artwork = artwork});
    }
};

TEST_F(GodotArtwork, AMapAndAPictureHaveTheirPixelsWhereTheEditorShowsThem) {
    if (!hasGodot4()) GTEST_SKIP() << "there is no godot4 on the PATH";
    writeTileSheet(box);
    // The map is three pages wide, and the middle one is empty.
    std::string cells = "2";
    for (int column = 1; column < 299; ++column) cells += ",0";
    box.write("map.tmx", mapWith(R"(<layer name="Ground" width="300" height="1"><data encoding="csv">)" +
                                     cells + ",4</data></layer>",
                                 R"(width="300" height="1")"));
    box.write("sign.png", encodePng({2, 1, {255, 0, 0, 255, 0, 0, 255, 255}}));
    exportLevel(R"({"type": "image", "name": "Map", "plane": "xy", "path": "map.tmx", "position": [1,0,0]},
        {"type": "image", "name": "Sign", "plane": "xy", "path": "sign.png", "position": [0,2,0], "width": 0.5, "opacity": 0.3},
        {"type": "image", "name": "Sketch", "plane": "xy", "path": "sign.png", "visible": false})");
    EXPECT_THAT(warnings, IsEmpty());
    box.write("points.json", "[[103.5, 5.5], [2499.5, 0.5], [1300, 4], [20, -190], [30, -190], [0.5, 0.5]]");
    const Image tiles = readImage(box / "tiles.png");
    const auto tileColor = [&](int x, int y) {
        const std::uint8_t* pixel = &tiles.pixels[tiles.offsetOf(x, y)];
        return Color{pixel[0], pixel[1], pixel[2]}.hex();
    };
    const json seen = seenByGodot4("artwork.gd");
    EXPECT_EQ(seen["colors"], json({tileColor(11, 5), tileColor(31, 0), "", "#ff0000", "#0000ff", ""}));
    EXPECT_EQ(seen["sprites"], 3);
}

TEST_F(GodotArtwork, WhatCannotBeShownIsAWarningAndNothingIsAddedUnasked) {
    writeLargeMap(box, "large.tmx", 1001);
    const std::string level =
        R"({"type": "polygon", "name": "A", "plane": "xy", "rings": [[[0,0], [1,0], [0,1]]]},
        {"type": "image", "name": "Large", "plane": "xy", "path": "large.tmx"},
        {"type": "image", "name": "Lost", "plane": "xy", "path": "lost.png"},
        {"type": "image", "name": "Floor", "plane": "xz", "path": "tiles.png"},
        {"type": "image", "name": "Tiles", "plane": "xy", "path": "tiles.png"})";
    exportLevel(level);
    EXPECT_THAT(warnings,
                ElementsAre(HasSubstr("64,000,000 pixels"), HasSubstr("lost.png"), HasSubstr("edge-on")));
    EXPECT_THAT(box.read("level.tscn"), HasSubstr("type=\"Sprite2D\" parent=\"Tiles\""));
    exportLevel(level, false);
    EXPECT_THAT(box.read("level.tscn"), testing::Not(HasSubstr("Sprite2D")));
}

TEST_F(GodotArtwork, ATileObjectWithAClassIsANodeThatACharacterCanCollect) {
    if (!hasGodot4()) GTEST_SKIP() << "there is no godot4 on the PATH";
    writeTileSheet(box);
    // The second coin has its class from its tile, and is flipped. The third floats. The last object is
    // scenery.
    box.write("map.tmx",
              mapWith(R"(<tileset firstgid="5" tilewidth="8" tileheight="8"><image source="tiles.png"/>
        <tile id="2" type="coin"><properties><property name="value" type="int" value="1"/></properties></tile></tileset>
        <objectgroup><object id="1" type="coin" gid="2" x="100" y="0" width="16" height="16">
         <properties><property name="value" type="int" value="5"/></properties></object>
        <object id="2" name="Far" gid="2147483655" x="300" y="0" width="8" height="8"/>
        <object id="4" gid="7" x="150" y="-30" width="8" height="8"/>
        <object id="3" gid="1" x="400" y="0" width="8" height="8"/></objectgroup>)"));
    exportLevel(R"({"type": "image", "name": "Map", "plane": "xy", "path": "map.tmx"},
        {"type": "polygon", "name": "Floor", "plane": "xy", "solid": true, "rings": [[[0,0], [5,0], [5,-1], [0,-1]]]})");
    box.write("points.json", "[[103, -15], [300.5, -7.5], [400.5, -7.5]]");
    const Image tiles = readImage(box / "tiles.png");
    const auto tileColor = [&](std::size_t x) {
        return Color{tiles.pixels[4 * x], tiles.pixels[4 * x + 1], tiles.pixels[4 * x + 2]}.hex();
    };
    const json seen = seenByGodot4("artwork.gd");
    EXPECT_EQ(seen["colors"], json({tileColor(9), tileColor(23), tileColor(0)}));
    EXPECT_EQ(seen["sprites"], 4);
    EXPECT_EQ(
        seenByGodot4("coins.gd"),
        json::parse(
            R"({"collected": [["coin 1", 5, "Player"]], "left": [["coin 4", 1], ["Far 2", 1]], "found": ["coin 1", "coin 4"]})"));
}

TEST_F(GodotArtwork, WithoutAnyTheSolidsAreFilledInTheirColours) {
    if (!hasGodot4()) GTEST_SKIP() << "there is no godot4 on the PATH";
    const std::string level =
        R"({"type": "polygon", "name": "Zone", "plane": "xy", "rings": [[[5,0], [6,0], [5,1]]]},
        {"type": "polygon", "name": "Frame", "plane": "xy", "solid": true, "color": "#336699",
         "rings": [[[0,0], [3,0], [3,3], [0,3]], [[1,1], [2,1], [2,2], [1,2]]]})";
    exportLevel(level);
    box.write("points.json", "[[50, -140], [150, -150], [520, -20]]");
    EXPECT_EQ(seenByGodot4("artwork.gd")["colors"], json({"#336699", "", ""}));
    exportLevel(level, false);
    EXPECT_THAT(box.read("level.tscn"), testing::Not(HasSubstr("\"Polygon2D\"")));
}

}  // namespace
}  // namespace ropewalk
