#include "evaluate/throws/clearance.h"
#include "evaluate/throws/flights.h"
#include "evaluate/throws/reach.h"
#include "evaluate/throws/rest.h"
#include "evaluate/throws/zones.h"
#include "support/models.h"

namespace ropewalk {
namespace {

/// An upright rectangle.
std::string slab(const std::string& name, const Rect& box, const std::string& more = R"("solid": true)") {
    return fmt::format(
        R"({{"type": "polygon", "name": "{0}", "plane": "xy", {5}, "rings": [[[{1},{2}], [{3},{2}], [{3},{4}], [{1},{4}]]]}},)",
        name, box.min.x, box.min.y, box.max.x, box.max.y, more);
}

const std::string slabFloor = slab("Floor", {{-30, -1}, {60, 0}});

class AThrow : public testing::Test {
protected:
    /// The arc is the last object, and the scene has no ground.
    void load(const std::string& level, const std::string& keys,
              const std::string& points = "[0,0,0], [10,0,0]") {
        scene = parsed(
            level +
            fmt::format(R"({{"type": "rope", "name": "Toss", "curve": "parabola", {}, "points": [{}]}})",
                        keys, points));
        scene.settings.ground = false;
    }
    EvaluatedObject arc() { return EvaluatedScene{scene, evaluator}[scene.find("Toss")]; }
    const Flight& flight() { return arc().flights()[0]; }
    const Trajectory& trajectory() { return flight().trajectory; }
    std::vector<std::string> problems() {
        std::vector<std::string> sentences;
        for (const Problem& problem : arc().problems())
            sentences.push_back((problem.serious ? "FAILS " : "") + problem.sentence);
        return sentences;
    }
    static std::vector<std::string> names(const std::vector<ObjectPtr>& objects) {
        std::vector<std::string> all(objects.size());
        std::ranges::transform(objects, all.begin(), &Object::name);
        return all;
    }
    std::optional<double> lowestClear() {
        return lowestClearFocal(arc().scene.collisionWorld(), *arc().object, 9.81, 100, 0.0625);
    }

    Sandbox box;
    Scene scene;
    Evaluator evaluator;
};

TEST_F(AThrow, WithARadiusHitsTheWallThatAPointClears) {
    const std::string level = slabFloor + slab("Wall", {{4.9, 0}, {5.1, 2.4}});
    load(level, R"("focal": 5)");
    EXPECT_FALSE(flight().blocked());
    EXPECT_EQ(flight().solidHit(), scene.find("Floor")->id);
    const Clearance clearance = clearanceOf(arc(), flight()).value();
    EXPECT_EQ(clearance.solid, scene.find("Wall")->id) << "take-off and landing do not count";
    EXPECT_NEAR(clearance.gap, 0.099, 1e-4);
    load(slab("Wall", {{4.9, 0}, {5.1, 2.4}}), R"("focal": 5, "radius": 0.15)");
    EXPECT_TRUE(flight().blocked());
    EXPECT_NEAR(glm::distance(flight().hit->position, Vec3(4.9, 2.4, 0)), 0.15, 1e-9);
    load(slabFloor, R"("focal": 5, "radius": 0.25)", "[0,0.25,0], [10,0.25,0]");
    EXPECT_FALSE(clearanceOf(arc(), flight()));
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(AThrow, FindsTheLipOfTheLedgeThatItLandsOn) {
    load(slabFloor + slab("Ledge", {{9.6, 0}, {12, 2}}) + slab("Kerb", {{9.6, 2}, {9.7, 2.25}}),
         R"("focal": 4)", "[0,0,0], [10,2,0]");
    ASSERT_FALSE(flight().blocked());
    EXPECT_EQ(clearanceOf(arc(), flight()).value().solid, scene.find("Kerb")->id);
}

TEST_F(AThrow, FindsAnObstacleThatIsFurtherThanTheFloorButNoSeamInThat) {
    int clear = 0;
    forEachSeed(150, [&](Random& random) {
        std::string level;
        for (int x = -2; x < 12; ++x) level += slab(fmt::format("Tile {}", x), {{x, -1}, {x + 1, 0}});
        const double radius = random.chance(0.5) ? 0 : random.real(0.05, 0.3);
        const std::string keys =
            fmt::format(R"("focal": {}, "radius": {})", random.logarithmic(0.1, 12), radius);
        const std::string points = fmt::format("[0,{0},0], [10,{0},0]", radius);
        load(level, keys, points);
        ASSERT_FALSE(clearanceOf(arc(), flight()));
        const double from = random.real(0.5, 2);
        const Vec2 top(random.chance(0.5) ? from : 9.9 - from, random.real(0.05, 1));
        const Rect kerb{{top.x, 0}, top + Vec2(0.1, 0)};
        load(level + slab("Kerb", kerb), keys, points);
        if (flight().blocked()) return;
        double least = unreachable;
        for (int i = 0; i <= 4000; ++i) {
            const Vec2 point(flight().curve.at(i / 4000.0));
            least = std::min(least, glm::distance(point, glm::clamp(point, kerb.min, kerb.max)) - radius);
        }
        // A kerb that is lower than the ball's centre at its start may never be passed at all.
        if (top.y <= radius) return;
        EXPECT_NEAR(clearanceOf(arc(), flight()).value_or(Clearance{0, -1}).gap, least, 1e-3);
        ++clear;
    });
    EXPECT_GT(clear, 0);
}

TEST_F(AThrow, OfAPointBouncesOnwardFromTheSeamBetweenTwoBlocks) {
    const std::string prisms =
        R"({"type": "polygon", "solid": true, "offset": -1, "rings": [[[4,-1], [9,-1], [9,1], [4,1]]]},
                                  {"type": "polygon", "solid": true, "offset": -1, "rings": [[[-1,-1], [4,-1], [4,1], [-1,1]]]},)";
    for (const std::string& level :
         {slab("Far", {{4, -1}, {9, 0}}) + slab("Near", {{-1, -1}, {4, 0}}), prisms,
          modelObject(box, block({{4, -1, -1}, {9, 0, 1}}) + block({{-1, -1, -1}, {4, 0, 1}})) + ","}) {
        load(level, R"("bounces": 3)", "[0,0,0], [4,0,0]");
        EXPECT_TRUE(isNear(trajectory().endPosition(), {7.5, 0, 0}, 1e-5));
    }
}

TEST_F(AThrow, BouncesOnTheGroundPastItsEndAndIsPlayedAlongThat) {
    load("", R"("focal": 5, "bounces": 2, "friction": 0.5)");
    EXPECT_EQ(trajectory().end, FlightEnd::Fell);
    scene.settings.ground = true;
    ASSERT_EQ(trajectory().bounces.size(), 2U);
    EXPECT_FALSE(flight().blocked());
    const double time = flight().curve.duration;
    EXPECT_TRUE(isNear(trajectory().bounces[1].position, {12.5, 0, 0}, 1e-6));
    EXPECT_NEAR(trajectory().bounces[1].time, 1.5 * time, 1e-6);
    EXPECT_TRUE(isNear(trajectory().endPosition(), {13.125, 0, 0}, 1e-6));
    EXPECT_TRUE(isNear(thrownBodyAt(arc().flights(), 1.25 * time).value(), {11.25, 0.625, 0}, 1e-6));
    load("", R"("focal": 5, "bounces": 1)", "[0,0,0], [5,2.5,0]");
    scene.settings.ground = true;
    EXPECT_FALSE(flight().hit);
    EXPECT_TRUE(isNear(trajectory().bounces.at(0).position, {10, 0, 0}, 1e-6));
}

TEST_F(AThrow, BouncesTrulyOnTheSeamBetweenTwoTriangles) {
    for (const double radius : {0.0, 0.2}) {
        load(modelObject(box, floorAt(0.1, 40)) + ",",
             fmt::format(R"("focal": 5, "bounces": 3, "radius": {})", radius),
             fmt::format("[-10,{0},0], [0,{0},0]", 0.1 + radius));
        EXPECT_FALSE(flight().blocked());
        EXPECT_TRUE(isNear(trajectory().endPosition(), {8.75, 0.1 + radius, 0}, 1e-5));
    }
}

TEST_F(AThrow, JumpsUpThroughAOneWayLedgeAndLandsOnIt) {
    for (const double radius : {0.0, 0.3}) {
        load(slab("Ledge", {{-5, 1.8}, {15, 2}}, R"("solid": true, "properties": {"one_way": true})"),
             fmt::format(R"("focal": 1, "radius": {})", radius),
             fmt::format("[0,0,0], [5,{},0]", 2 + radius));
        EXPECT_FALSE(flight().blocked());
        EXPECT_EQ(flight().solidHit(), 1U);
    }
}

TEST_F(AThrow, NamesTheZonesThatItPassesAndEndsIn) {
    const std::string zone = R"("solid": false)";
    load(
        slabFloor + slab("Goal", {{16, 0}, {18, 1}}, zone) + slab("Beam", {{3, 0}, {3.001, 9}}, zone) +
            slab("Under", {{4, 0}, {6, 2}}, zone) +
            R"({"type": "polygon", "name": "Low", "volume": true, "height": 1, "rings": [[[4,-1], [6,-1], [6,1], [4,1]]]},
                {"type": "polygon", "name": "Lawn", "rings": [[[4,-1], [6,-1], [6,1], [4,1]]]},)",
        R"("focal": 5, "bounces": 2)");
    EXPECT_THAT(names(zonesAlong(arc().scene, trajectory())), ElementsAre("Beam", "Lawn", "Goal"));
    EXPECT_THAT(names(zonesAtEnd(arc().scene, trajectory())), ElementsAre("Goal"));
}

TEST_F(AThrow, ThatStartsInsideASolidGoesNowhereAndSaysSo) {
    load(slabFloor, R"("bounces": 4)", "[0,-0.5,0], [10,0,0]");
    EXPECT_EQ(trajectory().duration(), 0);
    EXPECT_THAT(problems(), ElementsAre(HasSubstr(R"(starts inside "Floor")")));
    load(slabFloor, R"("focal": 50)", "[0,0,0], [10,-5,0]");
    EXPECT_EQ(trajectory().end, FlightEnd::Buried) << "it is thrown into what it starts on";
    load(slabFloor, R"("focal": -50)", "[0,0,0], [10,-5,0]");
    EXPECT_NEAR(flight().hit.value().position.y, -1, 1e-9) << "a sag is first hit where it comes out";
    load(modelObject(box, block({Vec3(-2), Vec3(2)})) + ",", R"("focal": 5)");
    EXPECT_THAT(problems(), ElementsAre(HasSubstr(R"(inside a closed part of "Level")")));
    load(slabFloor + slab("Kerb", {{0.6, 0}, {0.7, 0.3}}), R"("focal": 5, "radius": 0.5)");
    EXPECT_EQ(flight().solidHit(), 2U) << "a ball that is sunk in the floor still has its size";
    load(slabFloor + slab("Wall", {{7, 0}, {8, 9}}), R"("focal": 5, "radius": 0.5)");
    EXPECT_THAT(problems(), ElementsAre(HasSubstr(R"(overlaps "Floor")")));
    EXPECT_DOUBLE_EQ(flight().hit.value().position.x, 6.5);
    load("", R"("bounces": 1)", "[0,-1,0], [10,-1,0]");
    scene.settings.ground = true;
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("starts under the ground")));
}

TEST_F(AThrow, ThatIsWedgedEndsThereAndNeverGetsThrough) {
    const std::string groove =
        R"({"type": "polygon", "name": "Groove", "plane": "xy", "solid": true, "rings": [[[9,0], [10,-4], [11,0], [12,-6], [8,-6]]]},)";
    load(groove, R"("focal": 0.3, "radius": 0.3, "bounces": 16, "restitution": 0.05)",
         "[9.5,1,0], [10,-2,0]");
    EXPECT_EQ(trajectory().end, FlightEnd::Wedged);
    EXPECT_TRUE(isNear(trajectory().endPosition(), {10, -4 + 0.3 * std::sqrt(17), 0}, 0.01));
    EXPECT_THAT(problems(), ElementsAre(HasSubstr(R"(wedged in a corner of "Groove")")));
    forEachSeed(300, [&](Random& random) {
        const double radius = random.chance(0.5) ? 0 : random.real(0, 0.4);
        load(groove,
             fmt::format(R"("focal": {}, "radius": {}, "bounces": 16, "restitution": {})",
                         random.real(0.01, 1), radius, random.real(0, 0.5)),
             fmt::format("[{},-1,0], [10,-4,0]", 10 + random.real(0.05, 0.25)));
        ASSERT_TRUE(trajectory().stop);
        const Vec3 end = trajectory().endPosition();
        EXPECT_GE((end.y + 4 - 4 * std::abs(end.x - 10)) / std::sqrt(17), radius - 1e-9);
    });
}

TEST_F(AThrow, WithEndlessSmallBouncesStopsAndSaysSo) {
    load(slabFloor, R"("focal": 5, "bounces": 16, "restitution": 0.1)");
    EXPECT_EQ(trajectory().end, FlightEnd::Resting);
    EXPECT_NEAR(trajectory().endPosition().x, 10 / 0.9, 0.01);
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("die away after 4 of 16")));
    load(slabFloor + slab("Wall", {{5, 0}, {6, 9}}), R"("focal": 5, "bounces": 1, "restitution": 0)");
    EXPECT_TRUE(isNear(trajectory().endPosition(), {5, 0, 0}, 1e-6)) << "it drops along the wall";
}

TEST_F(AThrow, WithTooMuchDragForAnEngineSaysSo) {
    load("", R"("drag": 60)");
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("The drag is too high")));
    EXPECT_TRUE(isSound(arc().sweep()->mesh));
    scene.settings.physicsRate = 120;
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(AThrow, ThatIsPinnedFailsWhenTheLevelChangesItsResult) {
    const auto terrain = [](double height) {
        return fmt::format(R"({{"type": "polygon", "name": "Terrain", "plane": "xy", "solid": true,
                               "rings": [[[-5,0], [4,0], [5,{}], [6,0], [30,0], [30,-1], [-5,-1]]]}},)",
                           height) +
               slab("Goal", {{14, 0}, {16, 1}}, R"("solid": false)");
    };
    const std::string keys =
        R"("focal": 5, "bounces": 1, "expect": {"clear": true, "hits": "Terrain", "ends_in": ["Goal"]})";
    load(terrain(2), keys);
    EXPECT_THAT(problems(), IsEmpty());
    load(terrain(3), keys);
    EXPECT_THAT(problems(),
                ElementsAre(HasSubstr(R"(FAILS The throw should be clear, but it hits "Terrain" at)"),
                            HasSubstr(R"(FAILS The throw should end in "Goal", but it ends at)")));
    load(terrain(3), R"("focal": 5, "expect": {"hits": null})");
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("FAILS The throw should be clear")));
    load(terrain(2), R"("focal": 5, "expect": {"clear": false, "hits": "Wall", "ends_in": ["Pit"]})");
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("should be blocked"), HasSubstr("no object has that name"),
                                        HasSubstr("no polygon has that name")));
    load("", R"("focal": -5, "expect": {"clear": true})");
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("FAILS")));
    EXPECT_THAT(errorOf([&] { load("", R"("expect": {"hit": "Wall"})"); }),
                HasSubstr("use clear, starts_on, hits, ends_in or stays_in"));
}

TEST_F(AThrow, IsFollowedToRestWhateverItsCountOfBounces) {
    for (const int bounces : {1, 5, 16}) {
        load(slabFloor, fmt::format(R"("focal": 5, "bounces": {}, "friction": 0.3)", bounces));
        const Trajectory whole = followToRest(arc(), flight());
        EXPECT_EQ(whole.end, FlightEnd::Resting);
        // Each hop is 0.5 times as long in time as the last, at 0.7 times the speed. The slide adds a little.
        EXPECT_TRUE(isNear(whole.endPosition(), {10 / (1 - 0.35), 0, 0}, 0.03));
    }
    load(slabFloor, R"("focal": 5)");
    EXPECT_EQ(followToRest(arc(), flight()).endPosition(), trajectory().endPosition())
        << "it does not bounce";
}

TEST_F(AThrow, WithoutFrictionSlidesOffTheLevelOrToAndFroInAPit) {
    load(slabFloor, R"("focal": 5, "bounces": 1)");
    EXPECT_EQ(describeRest(followToRest(arc(), flight())), "falls out of the level");
    load(R"({"type": "polygon", "plane": "xy", "solid": true,
             "rings": [[[-20,6], [-1,0], [7,0], [15,-1], [16,-1], [40,6], [40,-9], [-20,-9]]]},)",
         R"("focal": 5, "radius": 0.1, "bounces": 1, "restitution": 0)", "[0,0.1,0], [6,0.1,0]");
    const Trajectory whole = followToRest(arc(), flight());
    EXPECT_EQ(describeRest(whole), "still moves after 11 s")
        << "though it stands still each time that it turns";
    EXPECT_NEAR(whole.duration(), trajectory().duration() + 10, 0.1);
}

TEST_F(AThrow, ThatStillMovesStaysInAZoneOnlyIfItIsCaughtThere) {
    const std::string level =
        slab("Floor", {{-5, -1}, {200, 0}}) + slab("Goal", {{80, 0}, {100, 1}}, R"("solid": false)");
    const std::string keys = R"("focal": 5, "bounces": 1, "expect": {"stays_in": ["Goal"]})";
    load(level, keys);
    EXPECT_THAT(names(zonesAtEnd(arc().scene, followToRest(arc(), flight()))), ElementsAre("Goal"));
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("but it still moves")));
    load(slabFloor + slab("Left", {{8, 0}, {8.2, 1}}) + slab("Right", {{12, 0}, {13, 5}}) +
             slab("Goal", {{8, 0}, {12, 1}}, R"("solid": false)"),
         keys);
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(AThrow, ThatShouldStartOnAFloorFailsWhenThatIsLoweredOrGone) {
    const std::string keys = R"("focal": 5, "radius": 0.3, "expect": {"starts_on": "Pad"})";
    const std::string points = "[0,0.3,0], [10,0.3,0]";
    load(slab("Pad", {{-1, -1}, {1, 0}}), keys, points);
    EXPECT_THAT(problems(), IsEmpty());
    for (const Rect& moved : {Rect{{-1, -1}, {1, -0.1}}, Rect{{-3, -1}, {-1, 0}}}) {
        load(slab("Pad", moved), keys, points);
        EXPECT_THAT(
            problems(),
            ElementsAre(R"(FAILS The throw should start on "Pad", but it rests on nothing at (0, 0.3, 0).)"));
    }
}

TEST_F(AThrow, StaysInAZoneOnlyJustIfASlightlyDifferentLaunchDoesNot) {
    const auto isRobustIn = [&](double right) {
        load(slabFloor + slab("Goal", {{14, 0}, {right, 1}}, R"("solid": false)"),
             R"("focal": 5, "bounces": 1, "friction": 0.3)");
        return staysInDespiteError(arc(), flight(), arc().scene[scene.find("Goal")]);
    };
    // It rests at 15.4, and the distance grows with the square of the speed.
    EXPECT_FALSE(isRobustIn(15.6));
    EXPECT_TRUE(isRobustIn(16));
}

TEST_F(AThrow, SlidesHalfAsFarAtTwiceThePhysicsRate) {
    for (const double rate : {30, 60, 120}) {
        load(slabFloor, R"("focal": 5, "bounces": 1, "restitution": 0, "friction": 0.1)");
        scene.settings.physicsRate = rate;
        // It lands at 7 m/s, and keeps 0.9 of its speed in each step.
        EXPECT_NEAR(followToRest(arc(), flight()).endPosition().x, 10 + 7 * 9 / rate, 0.02) << rate;
    }
}

TEST_F(AThrow, ThatShouldStayInAZoneFailsWhenItBouncesOutLater) {
    const std::string level = slabFloor + slab("Goal", {{12, 0}, {14.5, 1}}, R"("solid": false)");
    const std::string keys =
        R"("focal": 5, "bounces": 1, "friction": 0.3, "expect": {"ends_in": ["Goal"], "stays_in": ["Goal"]})";
    load(level + slab("Back wall", {{14.5, 0}, {15, 3}}), keys);
    EXPECT_THAT(problems(), IsEmpty());
    load(level, keys);
    EXPECT_THAT(
        problems(),
        ElementsAre(HasSubstr(R"(FAILS The throw should stay in "Goal", but it comes to rest at (15.)")));
}

TEST_F(AThrow, OfACharacterIsStoppedByWhatItsHeadOrItsCornerMeets) {
    const std::string points = "[0,0.3,0], [10,0.3,0]";
    const std::string ball = R"("focal": 5, "radius": 0.3)";
    const std::string character = ball + R"(, "body_height": 1.8)";
    // The ball's centre rises to 2.8, and the head to 4.3.
    const auto roofAt = [](double y, const char* more = R"("solid": true)") {
        return slabFloor + slab("Roof", {{4, y}, {6, y + 0.1}}, more);
    };
    load(roofAt(4.35), character, points);
    EXPECT_FALSE(flight().blocked());
    EXPECT_NEAR(clearanceOf(arc(), flight())->gap, 0.05, 1e-4);
    load(roofAt(4.25), character, points);
    ASSERT_TRUE(flight().blocked());
    EXPECT_EQ(scene.find(flight().hit->solid)->name, "Roof");
    EXPECT_NEAR(flight().hit->position.y, 2.75, 1e-4);
    load(roofAt(4.25), ball, points);
    EXPECT_FALSE(flight().blocked());
    load(roofAt(3.5, R"("solid": true, "properties": {"one_way": true})"), character, points);
    EXPECT_FALSE(flight().blocked()) << "its feet never get above that platform";

    // At the wall's face the front corner is at 0.3 + 0.7 - 0.049 - 0.3, and the ball's flank is clear.
    const std::string wall = slabFloor + slab("Wall", {{1, 0}, {1.2, 0.72}});
    load(wall, ball, points);
    EXPECT_FALSE(flight().blocked());
    load(wall, character, points);
    ASSERT_TRUE(flight().blocked());
    EXPECT_NEAR(flight().hit->position.x, 0.7, 0.005);
    EXPECT_LT(lowestClear(), 4.6);
    // That corner is at (1, 0.657) and climbs at a slope of 0.86, so it passes this wall's edge at 0.157 ·
    // cos(40.7°).
    load(slabFloor + slab("Wall", {{1, 0}, {1.2, 0.5}}), character, points);
    EXPECT_NEAR(clearanceOf(arc(), flight())->gap, 0.119, 0.002);
}

TEST_F(AThrow, OfACharacterTakesOffFromASlopeAndLandsOnOne) {
    const double rest = 0.3 * std::sqrt(1.04);
    load(
        R"({"type": "polygon", "plane": "xy", "solid": true, "rings": [[[-5,-1], [15,3], [15,-9], [-5,-9]]]},)",
        R"("focal": 3, "radius": 0.3, "body_height": 1.8)",
        fmt::format("[0,{},0], [10,{},0]", rest, 2 + rest));
    EXPECT_FALSE(flight().blocked());
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(AThrow, ClearsAWallAsLowAsItCanOrFindsTheWindowInIt) {
    const std::string wall = slab("Wall", {{5, -1}, {5.01, 4}});
    load(wall, R"("radius": 0.5)");
    // The apex is at 12.5 / focal.
    EXPECT_THAT(12.5 / lowestClear().value(), testing::AllOf(testing::Gt(4.51), testing::Lt(4.55)));
    load(wall + slab("Lintel", {{5, 4.05}, {5.01, 1000}}), R"("focal": 1)");
    EXPECT_NEAR(12.5 / lowestClear().value(), 4.025, 0.025);
    load(wall + slab("Lintel", {{5, 4.05}, {5.01, 1000}}), R"("radius": 0.1)");
    EXPECT_FALSE(lowestClear());
}

TEST_F(AThrow, ReachesTheLedgesUnderItsEnvelopeThatNothingHides) {
    // At this speed, v² / g is 10 m.
    load(slabFloor + slab("Low", {{3, 3}, {4, 3.5}}) + slab("High", {{-2, 4.9}, {-1, 5.1}}) +
             slab("Walled", {{-7, 1}, {-6, 1.2}}) + slab("Wall", {{-5, 0}, {-4.5, 9}}) +
             slab("Far", {{9, 1}, {10, 1.5}}),
         R"("focal": 5)");
    const Reach reach = reachOf(arc(), flight().curve, 600, true);
    for (const Vec2 point : reach.envelope) EXPECT_NEAR(point.y, 5 - point.x * point.x / 20, 1e-9);
    std::set<std::string> reached;
    double furthest = 0;
    for (const Reach::Landing& landing : reach.landings) {
        reached.insert(scene.find(landing.solid)->name);
        furthest = std::max(furthest, landing.position.x);
    }
    EXPECT_THAT(reached, ElementsAre("Floor", "Low"));
    EXPECT_GT(furthest, 8.5);
}

TEST_F(AThrow, WithDragReachesAsFarAsTheBestAngleDoes) {
    load("", R"("focal": 5, "drag": 0.8)");
    scene.settings.ground = true;
    Ballistic shot = flight().curve.path;
    double furthest = 0;
    for (int tenths = 50; tenths < 600; ++tenths) {
        shot.velocity = Vec3(headingAt(tenths / 10.0), 0) * glm::length(shot.velocity);
        furthest = std::max(furthest, shot.at(shot.timeToSink(unitY, 1e-9, 0)).x);
    }
    const Reach reach = reachOf(arc(), flight().curve, 20, false);
    EXPECT_NEAR(reach.envelope.back().x, furthest, 1e-3);
    EXPECT_NEAR(static_cast<double>(reach.landings.size()), pi * 100, 8);
}

}  // namespace
}  // namespace ropewalk
