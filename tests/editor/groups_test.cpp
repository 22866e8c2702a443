#include "editor/edits/organising/groups.h"
#include "editor/document/outliner_rows.h"
#include "editor/driver.h"
#include "editor/edits/copying.h"
#include "editor/edits/edits.h"
#include "scene/hierarchy.h"

namespace ropewalk {
namespace {

const std::string castle = R"(
    {"type": "group", "name": "Castle"},
    {"type": "polygon", "name": "Wall", "parent": "Castle", "locked": true, "rectangle": {"centre": [0,0], "size": [2,2]}},
    {"type": "group", "name": "Keep", "parent": "Castle"},
    {"type": "polygon", "name": "Tower", "parent": "Keep", "rectangle": {"centre": [4,0], "size": [2,2]}},
    {"type": "polygon", "name": "Field", "rectangle": {"centre": [-5,0], "size": [2,2]}})";

class Grouping : public Driven {
protected:
    Grouping() { load(castle); }

    /// The list's names, each after a dot for every group that it is in.
    std::string outline() const {
        std::string names;
        for (const ObjectPtr& object : scene().objects) {
            for (const Object* group = scene().parentOf(*object); group != nullptr;
                 group = scene().parentOf(*group))
                names += '.';
            names += object->name + ' ';
        }
        return names;
    }
    Document& document() { return editor.document(); }
};

TEST_F(Grouping, AGroupIsMadeWhereItsMembersMeetAndUngroupsInPlace) {
    select({"Tower", "Wall"});
    groupSelection(document());
    EXPECT_EQ(outline(), "Castle .Group ..Wall ..Tower .Keep Field ");
    EXPECT_THAT(selectedNames(), ElementsAre("Group", "Wall", "Tower"));
    select({"Castle"});
    ungroupSelection(document());
    EXPECT_EQ(outline(), "Group .Wall .Tower Keep Field ");
    expectSteps(2);
}

TEST_F(Grouping, AGroupMovesAndCopiesItsLockedMembersButDoesNotDeleteThem) {
    select({"Castle"});
    drag({4, 0, 0}, {5, 0, 3});
    EXPECT_EQ(boundsOf("Wall").centre(), Vec3(1, 0, 3));
    duplicateSelection(workspace());
    EXPECT_EQ(outline(), "Castle .Wall .Keep ..Tower Field Castle 2 .Wall 2 .Keep 2 ..Tower 2 ");
    EXPECT_TRUE(named("Wall 2").locked);
    select({"Wall", "Field"});
    key(Key::Right);
    EXPECT_EQ(boundsOf("Wall").centre(), Vec3(1, 0, 3)) << "alone, it stays";
    select({"Castle"});
    EXPECT_THAT(errorOf([&] { deleteSelection(document()); }), HasSubstr("\"Wall\" is locked"));
    setLocked(document(), Selection::of(named("Wall").id), false);
    deleteSelection(document());
    EXPECT_EQ(outline(), "Field Castle 2 .Wall 2 .Keep 2 ..Tower 2 ");
    expectSteps(5);
}

TEST_F(Grouping, AHiddenOrLockedGroupTakesItsMembersOutOfReach) {
    for (const bool hiding : {true, false}) {
        load(castle);
        select({"Castle"});
        (hiding ? setVisible : setLocked)(document(), selection(), !hiding);
        EXPECT_TRUE(named("Tower").visible && !named("Tower").locked) << "its own flags stay";
        click({4, 0, 0});
        EXPECT_THAT(selectedNames(), IsEmpty());
        EXPECT_EQ(editor.present().objects.size(), hiding ? 1U : 3U);
        selectAll(document());
        EXPECT_THAT(selectedNames(), ElementsAre("Field"));
    }
}

TEST_F(Grouping, NewAndPastedObjectsGoIntoTheCurrentGroup) {
    select({"Field"});
    const std::string field = copiedText(document());
    click({4, 0, 0});
    editor.setTool(ToolId::Polygon);
    clicks({{0, 4}, {1, 4}, {0, 5}, {0, 4}});
    select({"Castle"});
    pasteText(document(), field);
    setLocked(document(), Selection::of(named("Castle").id), true);
    addObject(document(), Probe());
    EXPECT_EQ(outline(), "Castle .Wall .Keep ..Tower ..Polygon .Field 2 Field Probe ");
}

TEST_F(Grouping, RowsMoveInTheTreeButNotIntoThemselvesOrPastTheLimit) {
    select({"Field"});
    moveInTree(document(), named("Castle").id, named("Keep").id);
    stepInOrder(document(), true);
    EXPECT_EQ(outline(), "Castle .Wall .Keep ..Tower .Field ");
    select({"Castle"});
    EXPECT_THAT(errorOf([&] { moveInTree(document(), named("Keep").id, 0); }), HasSubstr("into itself"));
    for (int depth = 2; depth < 64; ++depth) groupSelection(document());
    const std::string deepest = text();
    EXPECT_THAT(errorOf([&] { groupSelection(document()); }), HasSubstr("limit of 64 groups"));
    EXPECT_EQ(text(), deepest);
}

TEST_F(Grouping, SelectAllHeedsTheFilterAndLeavesLockedMembersOut) {
    selectAll(document());
    EXPECT_THAT(selectedNames(), ElementsAre("Keep", "Tower", "Field"));
    selectAll(document(), "tow rect");
    EXPECT_THAT(selectedNames(), ElementsAre("Tower"));
    select({"Keep", "Field"});
    click({4, 0, 0}, withShift);
    EXPECT_THAT(selectedNames(), ElementsAre("Field"))
        << "a group without one of its members is not selected";
}

TEST_F(Grouping, TheOutlinersRowsFoldFilterAndSayWhereADropGoes) {
    OutlinerRows rows;
    const auto shown = [&](const std::string& filter) {
        rows.update(scene(), filter);
        std::string names;
        for (const TreeNode& row : rows.rows()) names += scene().objects[row.index]->name + ' ';
        return names;
    };
    rows.setFolded(named("Keep").id, true);
    EXPECT_EQ(shown(""), "Castle Wall Keep Field ");
    EXPECT_EQ(shown("tower"), "Castle Keep Tower ");
    renameObject(document(), named("Field").id, "Far tower");
    EXPECT_EQ(shown("tower"), "Castle Keep Tower Far tower ");
    rows.reveal(scene(), named("Tower"));
    shown("");
    const auto dropAbove = [&](std::size_t row, std::size_t depth) {
        const TreePosition position = rows.positionAbove(scene(), row, depth);
        return std::pair(position.group, position.before);
    };
    EXPECT_EQ(dropAbove(1, 0), std::pair(1U, 2U));
    EXPECT_EQ(dropAbove(4, 9), std::pair(3U, 0U));
    EXPECT_EQ(dropAbove(4, 1), std::pair(1U, 0U));
    EXPECT_EQ(dropAbove(4, 0), std::pair(0U, 5U));
}

}  // namespace
}  // namespace ropewalk
