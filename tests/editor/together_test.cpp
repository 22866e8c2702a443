#include "editor/driver.h"
#include "editor/edits/copying.h"
#include "editor/edits/edits.h"
#include "editor/edits/organising/groups.h"
#include "support/networks.h"

// Features that were made apart, used together.

namespace ropewalk {
namespace {

class Together : public Driven {
protected:
    /// A fence on a slab, in a hidden group, with a tether that is tied to it and a gate that links to it.
    Together() {
        load(
            R"({"type": "polygon", "name": "Slab", "solid": true, "height": 1, "rings": [[[-6,-6], [6,-6], [6,6], [-6,6]]]},
            {"type": "group", "name": "Dressing", "visible": false},
            {"type": "rope", "name": "Fence", "parent": "Dressing", "drape": true, "lift": 0.01, "profile": "none",
             "props": [{"model": "builtin:post", "spacing": 1}], "points": [[-4,1,0], [4,1,0]]},
            {"type": "rope", "name": "Tether", "parent": "Dressing", "points": [)" +
            knotOn("Fence", 0.5) + R"(, [0,4,3]]},
            {"type": "probe", "name": "Gate", "position": [5,1,5], "properties": {"opens": {"link": "Fence"}}})");
    }

    EvaluatedObject evaluated(const std::string& name) { return workspace().evaluate(scene().find(name)); }
    void raiseSlab(double height) {
        editor.document().apply("Raise", withChanged<Polygon>(scene(), named("Slab").id,
                                                              [&](Polygon& slab) { slab.height = height; }));
    }
    void expectStandsAt(const std::string& fence, const std::string& tether, double height) {
        const std::vector<Affine>& posts = evaluated(fence).props()->sets.at(0).placements;
        EXPECT_EQ(posts.size(), 8U);
        for (const Affine& post : posts) EXPECT_NEAR(post.shift.y, height + 0.01, 1e-6) << fence;
        const ControlPoint& knot = named(tether).as<Rope>()->path.points[0];
        ASSERT_TRUE(knot.tie) << tether;
        EXPECT_EQ(scene().find(knot.tie->to)->name, fence);
        EXPECT_NEAR(knot.position.y, height + 0.01, 1e-6) << tether;
    }
    std::string linkTarget() const {
        const ObjectPtr target = scene().find(std::get<Link>(named("Gate").properties.at("opens")).target);
        return target ? target->name : "";
    }
};

TEST_F(Together, AHiddenDrapedRopeCarriesItsPropsAndKnotsWhenTheGroundMoves) {
    raiseSlab(2);
    expectStandsAt("Fence", "Tether", 2);
    for (const ObjectPtr& shown : editor.present().objects) EXPECT_TRUE(shown->parent.empty()) << shown->name;
    editor.undo();
    EXPECT_NEAR(evaluated("Fence").props()->sets.at(0).placements[0].shift.y, 1.01, 1e-6);
    editor.redo();
    load(parseScene(text(), "a.json").scene);
    expectStandsAt("Fence", "Tether", 2);
}

TEST_F(Together, APastedGroupHasItsOwnTiesAndLeavesLinksWithTheOriginal) {
    select({"Dressing"});
    const std::string copied = copiedText(editor.document());
    editor.document().select({});
    editor.document().setCurrentGroup(0);
    EXPECT_THAT(pasteText(editor.document(), copied), IsEmpty());
    raiseSlab(3);
    expectStandsAt("Fence", "Tether", 3);
    expectStandsAt("Fence 2", "Tether 2", 3);
    EXPECT_EQ(named("Fence 2").parent.id, named("Dressing 2").id);
    EXPECT_EQ(linkTarget(), "Fence");
    expectSteps(2);
}

TEST_F(Together, ALinkAndATieComeBackAfterACutWhetherItIsUndoneOrPasted) {
    raiseSlab(2);
    for (const bool pasted : {false, true}) {
        select({"Dressing"});
        const std::string copied = copiedText(editor.document());
        deleteSelection(editor.document());
        EXPECT_EQ(linkTarget(), "");
        EXPECT_THAT(evaluated("Gate").problems(), testing::SizeIs(1));
        if (pasted) pasteText(editor.document(), copied);
        if (!pasted) editor.undo();
        EXPECT_EQ(linkTarget(), "Fence");
        EXPECT_THAT(evaluated("Gate").problems(), IsEmpty());
        expectStandsAt("Fence", "Tether", 2);
    }
    expectSteps(3);
}

}  // namespace
}  // namespace ropewalk
