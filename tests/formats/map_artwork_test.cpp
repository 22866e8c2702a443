#include "assets/maps/map_rasterizer.h"
#include "base/text.h"
#include "formats/formats.h"
#include "support/maps.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class MapArtwork : public testing::Test {
protected:
    MapArtwork() { writeTileSheet(box); }

    Sandbox box;

    Image drawn(const std::string& name, Vec2 corner, glm::ivec2 size, int level = 0) const {
        const LoadedMap loaded = loadMap(box / name);
        if (!loaded.map) throw Error("{}", loaded.problem);
        EXPECT_THAT(loaded.warnings, IsEmpty());
        ImageCache images;
        return MapRasterizer(loaded.map).draw(corner, size, level, images);
    }

    /// The share of the pixels that differ from Tiled's, whose picture starts at `corner`.
    double differenceFromTiled(const std::string& name, Vec2 corner = Vec2(0)) const {
        // tmxrasterizer 1.8 cannot read templates.
        const bool templates = box.read(name).find(" template=") != std::string::npos;
        if (templates)
            runTiled(box, fmt::format("tiled --detach-templates --export-map tmx '{}' detached.tmx", name));
        runTiled(box, fmt::format("tmxrasterizer --no-smoothing '{}' theirs.png",
                                  templates ? "detached.tmx" : name));
        const Image theirs = readImage(box / "theirs.png");
        const Image ours = drawn(name, corner, {theirs.width, theirs.height});
        std::size_t differing = 0;
        for (std::size_t at = 0; at < ours.pixels.size(); at += 4) {
            const std::uint8_t* a = &ours.pixels[at];
            const std::uint8_t* b = &theirs.pixels[at];
            bool same = std::abs(a[3] - b[3]) <= 3;
            for (int i = 0; i < 3; ++i) same = same && std::abs(a[i] * a[3] - b[i] * b[3]) <= 4 * 255;
            if (!same) ++differing;
        }
        return 4.0 * static_cast<double>(differing) / static_cast<double>(ours.pixels.size());
    }

    std::string refusalOf(const std::string& name, const std::string& text) const {
        return errorOf([&] { importFile({box.write(name, text)}); });
    }
};

std::string packedLayer(const char* compression, const char* base64) {
    return mapWith(
        fmt::format(R"(<layer name="Ground" width="4" height="2"><data encoding="base64" compression="{}">
        {}
        </data></layer>)",
                    compression, base64));
}

TEST_F(MapArtwork, TiledDrawsItsExamplesAlikeAndFindsThemUnchangedAfterARoundTrip) {
    const Outcome listed = box.run(
        "cp -r /usr/share/doc/tiled/examples maps && gunzip -r maps && "
        "grep -rlE 'orientation\\W+orthogonal' maps --include=*.tmx --include=*.json");
    const std::vector<std::string> names = splitTrimmed(listed.out, '\n');
    ASSERT_GE(names.size(), 18U) << listed.err;
    for (const std::string& name : names) {
        SCOPED_TRACE(name);
        const std::string before = box.read(name);
        const LoadedScene imported = importFile({box / name});
        EXPECT_THAT(imported.warnings, IsEmpty());
        saveScene(imported.scene, box / "scene.json");
        Evaluator evaluator;
        EXPECT_THAT(exportScene(loadScene(box / "scene.json").scene, evaluator, {box / name}), IsEmpty());
        EXPECT_TRUE(box.read(name) == before);

        // Tiled draws the shapes too, so they are taken out.
        Scene artwork;
        for (const ObjectPtr& object : imported.scene.objects) {
            if (isGroup(*object) || isMap(*object)) artwork.add(*object);
        }
        exportScene(artwork, evaluator, {box / name});
        const double difference = differenceFromTiled(name);
        RecordProperty(Path(name).stem(), fmt::format("{:.5f}", difference));
        // A tile object that is scaled, or between pixels, is rounded a little differently.
        EXPECT_LE(difference, before.find("objectgroup") != std::string::npos ? 0.002 : 0);
    }
}

TEST_F(MapArtwork, TiledDrawsFlipsOffsetsTintsAndImagesAlikeInBothSyntaxes) {
    box.write("tall.tsx",
              R"(<tileset name="tall" tilewidth="16" tileheight="8" margin="0"><tileoffset x="3" y="-2"/>
        <image source="tiles.png" trans="000000"/></tileset>)");
    box.write("loose.tsx",
              R"(<tileset name="loose" objectalignment="center" tilewidth="32" tileheight="8" columns="0">
        <tile id="7"><image source="tiles.png" width="32" height="8"/></tile></tileset>)");
    box.write(
        "sign.tx",
        R"(<template><tileset firstgid="1" source="loose.tsx"/><object gid="8" width="32" height="8" rotation="90"/></template>)");
    const std::string tilesets =
        R"(<tileset firstgid="5" source="tall.tsx"/><tileset firstgid="7" source="loose.tsx"/>)";
    const auto flipped = [](std::uint32_t tile) {
        std::string csv;
        for (std::uint32_t flips = 0; flips < 8; ++flips)
            csv += fmt::format("{}{}", flips > 0 ? "," : "", tile + (flips << 29U));
        return csv;
    };
    for (
        const auto& [content, order, corner] : std::vector<std::tuple<std::string, const char*, Vec2>>{
            {tileLayer(flipped(2)), "right-down", {0, 0}},
            {tileLayer(flipped(5)), "right-down", {0, 0}},
            {tileLayer("5,6,0,5,6,5,6,0"), "left-up", {0, 0}},
            {tileLayer("1,2,3,4,1,2,3,4") + R"(<group offsetx="3" offsety="-2" opacity="0.5">)" +
                 tileLayer("4,0,2,1,0,1,1,0", R"(offsetx="1" tintcolor="#ff8040")") +
                 tileLayer("1,1,1,1,1,1,1,1", R"(visible="0")") + "</group>",
             "right-down",
             {0, -2}},
            {R"(<imagelayer offsetx="0" offsety="5"><image source="tiles.png" trans="080020"/></imagelayer>)",
             "right-down",
             {0, 0}},
            {R"(<imagelayer repeaty="1"><image source="tiles.png"/></imagelayer>)", "right-down", {0, 0}},
            {R"(<objectgroup><object id="1" gid="2147483650" x="2" y="16" width="16" height="16"/><object id="2" gid="3" x="4" y="12"/>
                 <object id="3" template="sign.tx" x="24" y="8"/><object id="4" gid="1" x="0" y="8" visible="0"/></objectgroup>)",
             "right-down",
             {0, 0}}}) {
        SCOPED_TRACE(content);
        box.write("a.tmx", mapWith(tilesets + content,
                                   fmt::format(R"(width="4" height="2" renderorder="{}")", order)));
        EXPECT_EQ(differenceFromTiled("a.tmx", corner), 0);
        runTiled(box, "tiled --export-map json a.tmx a.tmj");
        EXPECT_EQ(drawn("a.tmj", corner, {40, 24}).pixels, drawn("a.tmx", corner, {40, 24}).pixels);
    }
}

TEST_F(MapArtwork, EveryEncodingGivesTheSameTiles) {
    box.write("csv.tmx", mapWith(tileLayer("1,2,0,4,\r\n\r\n0,3,3,2147483649,")));
    const Image expected = drawn("csv.tmx", Vec2(0), {32, 16});
    EXPECT_EQ(expected.pixels[expected.offsetOf(8, 8)], 16 * 8) << "the third tile's first pixel";
    EXPECT_EQ(expected.pixels[expected.offsetOf(24, 8)], 7 * 8) << "the first tile's last column";
    const std::string json =
        R"({"orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 8, "tileheight": 8, INFINITE
        "tilesets": [{"firstgid": 1, "image": ".\\tiles.png", "tilewidth": 8, "tileheight": 8}], "layers": [{"type": "tilelayer", LAYER}]})";
    const auto inJson = [&](const char* infinite, const char* layer) {
        std::string text = json;
        replaceAll(text, "INFINITE", infinite);
        replaceAll(text, "LAYER", layer);
        return text;
    };
    for (
        const std::string& text :
        {packedLayer("", "AQAAAAIAAAAAAAAABAAAAAAAAAADAAAAAwAAAAEAAIA="),
         packedLayer("zlib", "eJxjZGBgYGKAABYozQzFjAwMDQABiACP"),
         packedLayer("gzip", "H4sIAAAAAAACA2NkYGBgYoAAFijNDMWMDAwNADJwQwkgAAAA"),
         packedLayer("zstd", "KLUv/SAgvQAAaAEAAAACAAQAAwEAAIADALsswMADKAI="),
         mapWith(R"(<layer width="4" height="2"><data><tile gid="1"/><tile gid="2"/><tile/><tile gid="4"/>
                <tile/><tile gid="3"/><tile gid="3"/><tile gid="2147483649"/></data></layer>)"),
         mapWith(
             R"(<layer width="9" height="9"><data encoding="csv"><chunk x="2" y="0" width="2" height="2">0,4,3,2147483649</chunk>
                <chunk x="-1" y="0" width="3" height="2">0,1,2,0,0,3</chunk></data></layer>)",
             R"(infinite="1")"),
         "\xEF\xBB\xBF" + inJson("", R"("width": 4, "height": 2, "data": [1,2,0,4,0,3,3,2147483649])"),
         inJson(
             R"("infinite": true,)",
             R"("encoding": "base64", "compression": "zlib", "chunks": [{"x": 0, "y": 0, "width": 4, "height": 2, "data": "eJxjZGBgYGKAABYozQzFjAwMDQABiACP"}])")}) {
        box.write("a.TMX", text);
        EXPECT_EQ(drawn("a.TMX", Vec2(0), {32, 16}).pixels, expected.pixels) << text;
    }
}

TEST_F(MapArtwork, FromAfarEachPixelIsTheMeanOfWhatItCovers) {
    writeLargeMap(box, "a.tmx", 16);
    Image expected = drawn("a.tmx", Vec2(0), {128, 128});
    for (int level = 1; level <= 3; ++level) {
        expected = halved(expected);
        const Image small = drawn("a.tmx", Vec2(0), glm::ivec2(128 >> level), level);
        for (std::size_t i = 0; i < small.pixels.size(); ++i)
            ASSERT_NEAR(small.pixels[i], expected.pixels[i], 1.5) << level;
    }
}

TEST_F(MapArtwork, WhatIsMissingIsAWarningAndThenAProblem) {
    const LoadedScene imported = importFile({box.write(
        "a.tmx", mapWith(R"(<tileset firstgid="5" source="gone.tsx"/>)" + tileLayer("1,5,0,0,0,0,0,0") + R"(
        <imagelayer><image source="sky.png"/></imagelayer>
        <objectgroup name="Things"><object id="1" template="gone.tx"/><object id="2" name="Kept"/></objectgroup>)"))});
    EXPECT_THAT(imported.warnings,
                ElementsAre(HasSubstr("gone.tsx"), HasSubstr("sky.png"), HasSubstr("gone.tx")));
    EXPECT_TRUE(imported.scene.find("Kept"));
    Evaluator evaluator;
    const auto problems = [&] {
        return EvaluatedScene{imported.scene, evaluator}[imported.scene.objects[0]].problems();
    };
    EXPECT_EQ(problems().size(), 3U);
    removeFile(box / "a.tmx");
    evaluator.images.refresh();
    EXPECT_THAT(problems().at(0).sentence, HasSubstr("a.tmx: cannot be opened"));
    EXPECT_FALSE(problems().at(0).serious);
}

TEST_F(MapArtwork, BadMapsNameTheCause) {
    std::string isometric = mapWith("");
    replaceAll(isometric, "orthogonal", "isometric");
    for (const auto& [text, cause] : std::vector<std::pair<std::string, const char*>>{
             {"", "the file is empty"},
             {"<map>\n<layer", "line 2: not valid XML"},
             {"{\"layers\": [", "ends too early"},
             {"<tileset/>", "is not a Tiled map"},
             {"{}", "has no \"orientation\""},
             {isometric, "\"isometric\""},
             {mapWith(tileLayer("1,2,3")), "\"Ground\": has 3 tiles, but its stated size is 8"},
             {mapWith(tileLayer("1,2,3,4,1,2,3,4,1")), "more tiles than its stated size"},
             {mapWith(tileLayer("1,2,x")), "a tile id must be a whole number"},
             {packedLayer("zlib", "eJztwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"),
              "swells past its stated size of 8 tiles"},
             {packedLayer("zstd", "KLUv/aBAQg8AVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMSCgA="),
              "swells past its stated size of 8 tiles"},
             {packedLayer("zlib", "eJxjZGBg"), "damaged or cut short"},
             {packedLayer("zlib", "?!"), "not valid base64"},
             {packedLayer("lzma", "AAAA"), "\"lzma\""},
             {mapWith(R"(<layer width="100000" height="100000"><data encoding="csv">1</data></layer>)"),
              "limit of 50,000,000 cells"},
             {mapWith(R"(<objectgroup><object id="3" x="left"/></objectgroup>)"),
              "id 3: x must be a number"}})
        EXPECT_THAT(refusalOf("a.tmx", text), HasSubstr(cause));
    EXPECT_THAT(errorOf([&] { loadScene(box / "a.tmx"); }), HasSubstr("is a Tiled map, not a scene"));
}

}  // namespace
}  // namespace ropewalk
