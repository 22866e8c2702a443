#include <functional>
#include <string>
#include <vector>

#include "editor/driver.h"
#include "editor/edits/edits.h"
#include "editor/playback/poses.h"

namespace ropewalk {
namespace {

class Playing : public Driven {
protected:
    Playback& playback() { return workspace().playback; }
    void play(double seconds) {
        playback().setPlaying(true);
        for (int frame = 0; frame <= 60 * seconds; ++frame)
            playback().advance(workspace().evaluated(), clock_ += 1.0 / 60);
        editor.present();
    }

private:
    double clock_ = 0;
};

const std::string cable =
    R"({"type": "rope", "name": "Cable", "plane": "xy", "curve": "simulated", "width": 0.05, "slack": 0.2, "points": [[0,6,0], [5,6,0]]})";

TEST_F(Playing, DraggingAPinLeavesTheDocumentAloneUntilThePoseIsKept) {
    load(cable, View::Front);
    play(0.1);
    press({5, 6, 0});
    hover({7.5, 6, 0});
    play(1);
    EXPECT_THAT(labels(), ElementsAre("pulled beyond its length"));
    hover({4, 7, 0});
    editor.release(Button::Left, at({4, 7, 0}));
    play(2);
    EXPECT_EQ(text(), start);
    keepPoses(editor.document(), playback(), workspace().evaluator);
    EXPECT_EQ(point(0, 1), Vec3(4, 7, 0));
    EXPECT_NEAR(rope().path.restLength(0), 6, 1e-6);
    EXPECT_EQ(workspace().evaluate(scene().objects[0]).sweep()->line.stations.at(9).position,
              rope().path.nodes.at(9));
    expectSteps(1);
}

TEST_F(Playing, EditingPointsOrSlackDropsThePoseAndOtherEditsKeepIt) {
    load(cable, View::Front);
    keepPoses(editor.document(), playback(), workspace().evaluator);
    const auto posedAfter = [&](const std::function<void(Rope&)>& edit) {
        editor.document().apply(
            "Edit", withChanged(scene(), 1, [&](Object& object) { edit(std::get<Rope>(object.shape)); }));
        const bool posed = rope().path.isPosed();
        editor.undo();
        return posed;
    };
    EXPECT_TRUE(posedAfter([](Rope& changed) { changed.stroke.width = 1; }));
    EXPECT_FALSE(posedAfter([](Rope& changed) { changed.path.slack = 0.5; }));
    EXPECT_FALSE(posedAfter([](Rope& changed) { changed.path.points.push_back({{9, 9, 0}}); }));
    const std::vector<Vec3> nodes = rope().path.nodes;
    selectAll(editor.document());
    freezeRopes(editor.document(), playback());
    EXPECT_EQ(rope().path, RopePath{controlPointsAt(nodes)});
    expectSteps(2);
}

TEST_F(Playing, ABallTurnsZonesRedAsItPassesAndStopsAtItsHit) {
    load(R"({"type": "rope", "name": "Throw", "curve": "parabola", "focal": 5, "points": [[0,0,0], [10,0,0]]},
            {"type": "polygon", "name": "Near", "rings": [[[2,-1], [4,-1], [4,1], [2,1]]]},
            {"type": "polygon", "name": "Wall", "solid": true, "height": 3, "rings": [[[5,-1], [6,-1], [6,1], [5,1]]]},
            {"type": "polygon", "name": "Far", "rings": [[[7,-1], [11,-1], [11,1], [7,1]]]})");
    EXPECT_THAT(labels(), ElementsAre("hits Wall"));
    EXPECT_NEAR(editor.present().dimmedFrom.at(1), 5.739, 1e-3);
    play(0.43);
    EXPECT_THAT(editor.present().occupied, ElementsAre(2));
    EXPECT_THAT(labels(), ElementsAre("inside Near", "hits Wall"));
    EXPECT_EQ(editor.present().scene->objects.size(), 4U) << "the ball is no object";
    play(0.7);
    EXPECT_FALSE(editor.present().occupied.contains(4));
    playback().reset();
    EXPECT_THAT(editor.present().occupied, IsEmpty());
}

TEST_F(Playing, AHeldAimFollowsAMovingEnd) {
    load(
        R"({"type": "rope", "name": "Throw", "curve": "parabola", "focal": 5, "points": [[-5,0,0], [5,0,0]]})",
        View::Front);
    editor.document().aim = {1, 0, {Aim::By::Speed, 10.5, true}, true};
    drag({5, 0, 0}, {2, 1, 0});
    EXPECT_NEAR(Parabola::through(point(0, 0), point(0, 1), rope().path.focal)->launch(9.81)->speed(), 10.5,
                1e-6);
    drag({2, 1, 0}, {8, 1, 0});
    EXPECT_THAT(labels(), testing::Contains("out of reach"));
    expectSteps(2);
}

}  // namespace
}  // namespace ropewalk
