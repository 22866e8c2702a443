#include "editor/driver.h"
#include "editor/edits/copying.h"
#include "editor/edits/edits.h"

namespace ropewalk {
namespace {

class References : public Driven {
protected:
    References() {
        load(yard + R"(, {"type": "polygon", "name": "Pond", "rings": [[[5,0], [6,0], [6,1]]]},
            {"type": "probe", "name": "Cat", "position": [1,0,1], "expect": {"inside": ["Yard"], "outside": ["Pond", "Lava"]}})");
    }

    ExpectedNames expected(std::string_view probe = "Cat") const {
        return expectedBy(*scene().find(probe), scene());
    }

    void remove(ObjectId id) {
        editor.document().select(Selection::of(id));
        deleteSelection(editor.document());
    }
};

TEST_F(References, RenamingATargetDoesNotTouchWhatRefersToIt) {
    const ObjectPtr probe = scene().find("Cat");
    renameObject(editor.document(), 1, "Court");
    EXPECT_EQ(scene().find("Cat"), probe);
    EXPECT_EQ(expected(), (ExpectedNames{{"Court"}, {"Pond", "Lava"}}));
    expectSteps(1);
}

TEST_F(References, ANameWithoutAnObjectWaitsForOneAndThenFollowsIt) {
    renameObject(editor.document(), 1, "Court");
    remove(1);
    remove(2);
    EXPECT_EQ(expected(), (ExpectedNames{{"Court"}, {"Lava"}}));
    const ObjectId added = addObject(editor.document(), Polygon{{{{0, 0}, {4, 0}, {0, 4}}}});
    renameObject(editor.document(), added, "Court");
    renameObject(editor.document(), added, "Patio");
    EXPECT_EQ(expected(), (ExpectedNames{{"Patio"}, {"Lava"}}));
    expectSteps(6);
}

TEST_F(References, APolygonThatTakesADeletedOnesNameIsExpectedOnlyOnce) {
    remove(1);
    renameObject(editor.document(), 2, "Yard");
    EXPECT_EQ(expected(), (ExpectedNames{{"Yard"}, {"Lava"}}));
}

TEST_F(References, APastedCopyFollowsCopiedTargetsAndKeepsTheOthers) {
    editor.document().select({{{1, {}}, {3, {}}}});
    pasteText(editor.document(), copiedText(editor.document()));
    renameObject(editor.document(), 2, "Lake");
    EXPECT_EQ(expected("Cat 2"), (ExpectedNames{{"Yard 2"}, {"Lake", "Lava"}}));
    EXPECT_EQ(expected(), (ExpectedNames{{"Yard"}, {"Lake", "Lava"}}));
}

TEST_F(References, AnIdIsNotUsedAgainAfterUndoOrCancel) {
    Document& document = editor.document();
    const ObjectId undone = addObject(document, Probe());
    document.undo();
    document.update("Add", withAdded(document, Probe()));
    const ObjectId cancelled = scene().objects[3]->id;
    document.cancel();
    EXPECT_GT(cancelled, undone);
    EXPECT_GT(addObject(document, Probe()), cancelled);
}

}  // namespace

}  // namespace ropewalk
