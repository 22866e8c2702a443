#include "formats/formats.h"
#include "geometry/regions/convex_pieces.h"
#include "scene/points/points.h"
#include "shaping/shaping.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class SvgImport : public testing::Test {
protected:
    Sandbox box;
    ImportSettings settings;
    Warnings warnings;
    Scene scene;
    Evaluator evaluator;

    void draw(const std::string& body, const std::string& prologue = "") {
        settings.source = box.write(
            "a.svg",
            prologue +
                "<svg xmlns='http://www.w3.org/2000/svg' xmlns:inkscape='urn:i' width='400' height='400'>" +
                body + "</svg>");
        const LoadedScene loaded = importFile(settings);
        scene = parseScene(sceneText(loaded.scene), "again.json").scene;
        warnings = loaded.warnings;
        evaluator = {};
    }
    EvaluatedObject item(std::size_t index = 0) {
        return EvaluatedScene{scene, evaluator}[scene.objects.at(index)];
    }

    /// The share of the pixels that we or librsvg cover, which both do.
    double overlapWithLibrsvg() {
        EXPECT_EQ(box.run("rsvg-convert a.svg -o a.png").status, 0);
        const Image theirs = readImage(box / "a.png");
        Rings covered;
        for (std::size_t i = 0; i < scene.objects.size(); ++i) {
            if (isGroup(*item(i).object)) continue;
            const Rings own =
                item(i).area() ? *item(i).area()->rings : footprintOf(item(i).sweep()->mesh, Plane::XZ);
            covered = covered.empty() ? own : combined(Combination::Union, {covered, own});
        }
        double both = 0;
        double either = 0;
        for (int y = 1; y < theirs.height; y += 3) {
            for (int x = 1; x < theirs.width; x += 3) {
                const bool ours =
                    locateByScan(covered, (Vec2(x, y) + Vec2(0.501, 0.502)) / 100.0) == Containment::Inside;
                const bool drawn = theirs.pixels[theirs.offsetOf(x, y) + 3] >= 120;
                both += ours && drawn ? 1 : 0;
                either += ours || drawn ? 1 : 0;
            }
        }
        return both / either;
    }
};

TEST_F(SvgImport, LibrsvgCoversTheSame) {
    const std::string square = "<rect id='r' class='a b' x='20' y='20' width='100' height='100'/>";
    const std::string line =
        "<path d='M20 20L120 40 60 90' fill='none' stroke='red' stroke-width='20' stroke-linejoin='round' ";
    for (const std::string& body :
         {square + "<rect width='400' height='400' opacity='0'/><g fill-opacity='0%'><circle "
                   "r='300'/></g><circle r='300' fill='rgba(9,9,9,0)'/>"
                   "<circle r='300' fill='#f000'/><circle r='300' fill='url(#none)'/><linearGradient "
                   "id='g'/><circle r='300' fill='url(#g)'/>",
          "<style>svg > g .a.b[x='20'] {fill: red !important} #r {fill: none} g + circle, :root > path "
          "{display: none}</style><g>" +
              square + "</g><circle r='300'/>",
          "<style>#r {transform: translate(100, 20) rotate(36) scale(2, 1)}</style>" + square,
          std::string("<g font-size='20'><rect font-size='200%' x='1em' width='5em' height='2em'/></g>"),
          "<clipPath id='c'><circle cx='60' cy='60' r='50'/><rect x='90' y='90' width='99' "
          "height='99'/></clipPath><g transform='scale(2)' clip-path='url(#c)'>" +
              square + "</g>",
          std::string("<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='.5' "
                      "height='1'/></clipPath><circle cx='200' cy='200' r='90' clip-path='url(#c)'/>"),
          "<svg x='50' y='50' width='120' height='160' viewBox='0 0 60 80'>" + square + "</svg>",
          line + "transform='scale(3 1)' stroke-linecap='round'/>",
          line + "transform='skewX(50) scale(1 3)' stroke-linecap='square'/>",
          "<clipPath id='c'><rect width='160' height='400'/></clipPath><g clip-path='url(#c)'>" + line +
              "transform='scale(2)'/></g>",
          std::string(
              "<path d='M100 100z M200 200h0' stroke='red' stroke-width='80' stroke-linecap='round'/>")}) {
        for (const bool curves : {false, true}) {
            settings.curves = curves;
            draw(body);
            EXPECT_GT(overlapWithLibrsvg(), 0.97) << body;
        }
    }
    settings.strokes = true;
    draw("<path d='M50 50h200L90 300q-60-50-40-250z' stroke='red' stroke-width='30' stroke-miterlimit='9'/>");
    EXPECT_GT(overlapWithLibrsvg(), 0.99);
}

TEST_F(SvgImport, FollowsTheStandardWhereViewersDiffer) {
    draw(
        "<rect x='100' width='100' height='50' style='transform: rotate(90deg); transform-origin: left "
        "bottom; transform-box: fill-box'/>");
    EXPECT_EQ(pointBounds(scene.objects[0]->shape).max, Vec3(1.5, 0, 1.5));
    draw(
        "<style>rect {transform: translate(200px, 1in) rotate(0.25turn) scaleX(2)}</style><rect width='100' "
        "height='50'/>");
    EXPECT_EQ(pointAt(scene.objects[0]->shape, 2), Vec3(1.5, 0, 2.96));
    draw("<rect width='100' height='100' transform='scale(0.5)' transform-origin='center'/>");
    EXPECT_EQ(pointBounds(scene.objects[0]->shape).min, Vec3(1, 0, 1));
    draw(
        "<path d='M0 0h10' transform='scale(9 3)' stroke='red' stroke-width='4' "
        "vector-effect='non-scaling-stroke'/>");
    EXPECT_EQ(scene.objects[0]->as<Rope>()->stroke.width, 0.04);
    draw("<symbol id='s'><rect width='300' height='300'/></symbol><use href='#s' width='100' height='200'/>");
    EXPECT_EQ(item().fill().area, 2);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("cut off at the edge of its symbol")));
}

TEST_F(SvgImport, ColoursKeepTheirAlphaAndEntitiesAreExpanded) {
    for (const auto& [paint, color] : {std::pair("rgba(255, 0, 0, 0.5)", "#ff000080"),
                                       {"RGB(100% 50% 0 / 20%)", "#ff800033"},
                                       {"hsl(480, 100%, 25%)", "#008000"},
                                       {"#48c8", "#4488cc88"},
                                       {"Tan", "#d2b48c"},
                                       {"nonsense", "#0000ff"},
                                       {"url(#gone) currentColor", "#ffff00"},
                                       {"&ink;", "#ff00ff"}}) {
        draw(fmt::format("<g fill='blue' color='yellow'><rect width='9' height='9' fill='{}'/></g>", paint),
             "<!DOCTYPE svg [<!ENTITY ink \"magenta\">]>");
        EXPECT_EQ(scene.objects[0]->color, Color::parse(color)) << paint;
    }
}

TEST_F(SvgImport, WhatDiffersIsWarnedOf) {
    const std::string line =
        "<marker id='m'/><mask id='k'/><pattern id='p'/><path d='M0 0h100' stroke='red' ";
    for (const auto& [body, warning] : std::vector<std::pair<std::string, const char*>>{
             {line + "style='marker: url(#m)'/>", "markers"},
             {line + "stroke-dasharray='4 2'/>", "dashed"},
             {line + "mask='url(#k)'/>", "masks"},
             {line + "stroke-miterlimit='-1'/>", "stroke-miterlimit"},
             {line + "filter='blur(2px)'/>", "filters"},
             {"<pattern id='p'/><circle r='9' fill='url(#p)'/>", "patterns"},
             {"<path d='M0 0L100 30 0 60' fill='none' stroke='red' stroke-width='30'/>", "sharp corners"},
             {"<style>rect:nth-child(2) {fill: none}</style><circle r='9'/>", "style rules"},
             {"<rect width='100' height='100' stroke='red' stroke-width='40'/>", "--strokes"}}) {
        draw(body);
        EXPECT_THAT(warnings, ElementsAre(HasSubstr(warning))) << body;
    }
    EXPECT_EQ(item().fill().area, 1);
    settings.strokes = true;
    draw("<rect width='100' height='100' stroke='red' stroke-width='40'/>");
    EXPECT_NEAR(item().fill().area, 1.96, 1e-12);
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(SvgImport, ABadElementIsAWarningAndTheRestIsKept) {
    for (const auto& [bad, count, warning] : std::vector<std::tuple<std::string, std::size_t, const char*>>{
             {"<path d='M200 0h100v100L7'/>", 2, "line 2: <path>: the path is not valid from \"L7\""},
             {"<polygon points='0 0 9 0 9 9 4'/>", 2, "odd count"},
             {"<rect width='9' height='9' transform='spin(3)'/>", 2, "is not valid"},
             {"<rect width='wide' height='9'/>", 1, "width must be a length"},
             {"<rect width='1e20' height='9'/>", 1, "past the limit"},
             {"<g id='a'><use href='#a'/></g>", 1, "refers to itself"},
             {"<circle r='9' data-properties='{'/>", 2, "data-properties"}}) {
        draw("<rect width='100' height='100'/>\n" + bad);
        EXPECT_EQ(scene.objects.size(), count) << bad;
        EXPECT_THAT(warnings.at(0), HasSubstr(warning));
    }
}

TEST_F(SvgImport, ATinyOvershootIsNoCrossing) {
    for (const char* ending : {"C80 0 100.03 20 100 50.03Z", "C80 0 100.03 20 100 50.03",
                               "C80 0 100 20 100.1 50.2Z", "L100.02 50.02Z"}) {
        for (const bool curves : {false, true}) {
            settings.curves = curves;
            draw(fmt::format("<path d='M100 50C100 80 80 100 50 100S0 80 0 50 20 0 50 0{}'/>", ending));
            EXPECT_THAT(item().problems(), IsEmpty()) << ending;
        }
    }
}

TEST_F(SvgImport, CurvesKeepsShapesAndLayers) {
    settings.curves = true;
    draw(
        R"svg(<g inkscape:groupmode='layer' inkscape:label='Level'><g inkscape:groupmode='layer' inkscape:label='Coins'><circle id='Coin' cx='50' cy='50' r='16'/></g>
        <rect id='Ramp' width='200' height='100' transform='rotate(30)'/><path id='Leaf' d='M0 0Q100 0 100 100Q0 100 0 0z'/>
        <path id='Vine' d='M0 0A100 100 0 0 1 200 0' fill='none' stroke='red'/></g><g inkscape:groupmode='layer' inkscape:label='Empty'/>)svg");
    EXPECT_EQ(scene.objects.size(), 6U);
    EXPECT_EQ(scene.parentOf(*scene.parentOf(*scene.find("Coin")))->name, "Level");
    EXPECT_EQ(*scene.find("Coin")->as<Polygon>()->ellipse, (OrientedBox{{0.5, 0.5}, {0.32, 0.32}, 0}));
    EXPECT_EQ(scene.find("Ramp")->as<Polygon>()->rectangle->angle, 30);
    EXPECT_EQ(pointCount(scene.find("Leaf")->shape), 3U);
    EXPECT_NEAR(item(4).fill().area, 2.0 / 3, 0.005);
    EXPECT_EQ(scene.find("Vine")->as<Rope>()->path.curve, Curve::Bezier);
    EXPECT_NEAR(item(5).sweep()->length, pi, 0.005);
}

/// A closed curve whose radius of curvature is everywhere at least `least`, in spans of uneven length.
std::string gentleBlob(Random& random, double least, double size) {
    const int waves = random.whole(2, 6);
    const double swing = random.real(0, 1) * (size - least) / (waves * waves - 1);
    // By its support function p, whose radius of curvature is p + p''.
    const auto at = [&](double angle) {
        const Vec2 normal(std::cos(angle), std::sin(angle));
        return normal * (size + swing * std::sin(waves * angle)) +
               Vec2(-normal.y, normal.x) * (swing * waves * std::cos(waves * angle));
    };
    const auto speed = [&](double angle) { return (at(angle + 1e-5) - at(angle - 1e-5)) / 2e-5; };
    std::string data = fmt::format("M{} {}", at(0).x, at(0).y);
    for (double from = 0; from < 2 * pi;) {
        const double to = std::min(2 * pi, from + random.logarithmic(0.005, 0.25));
        const Vec2 first = at(from) + speed(from) * (to - from) / 3.0;
        const Vec2 second = at(to) - speed(to) * (to - from) / 3.0;
        data += fmt::format("C{} {} {} {} {} {}", first.x, first.y, second.x, second.y, at(to).x, at(to).y);
        from = to;
    }
    return data + "z";
}

TEST_F(SvgImport, GentleCurvesGiveNoSlivers) {
    forEachSeed(100, [&](Random& random) {
        const double size = random.logarithmic(10.5, 300);
        const std::string blob = gentleBlob(random, 10.5, size);
        settings.curves = random.chance(0.3);
        draw(
            fmt::format("<path d='{0}'/><path fill-rule='evenodd' d='{0}{1}'/><path fill-rule='evenodd' "
                        "d='{0}M-{2}-{2}H900V{2}H-{2}z'/>",
                        blob, gentleBlob(random, 10.5, 2 * size + 20), 2 * size));
        for (std::size_t i = 0; i < scene.objects.size(); ++i) {
            EXPECT_EQ(std::ranges::count_if(item(i).convexPieces(), isSliver), 0) << i;
            double area = 0;
            for (const Ring& piece : item(i).convexPieces()) area += signedArea(piece);
            if (!settings.curves) {
                EXPECT_NEAR(area, item(i).fill().area, 1e-9);
            }
        }
    });
}

}  // namespace
}  // namespace ropewalk
