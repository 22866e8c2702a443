#include <deque>

#include "ui/headless.h"

namespace ropewalk {
namespace {

class OwnFileDialog : public Headless {
protected:
    /// The textures, other than the fonts', that the last frame drew.
    static int picturesShown() {
        int count = 0;
        const ImDrawData& drawn = *ImGui::GetDrawData();
        for (int list = 0; list < drawn.CmdListsCount; ++list) {
            for (const ImDrawCmd& command : drawn.CmdLists[list]->CmdBuffer)
                count +=
                    command.ElemCount > 0 && command.GetTexID() != drawn.CmdLists[0]->CmdBuffer[0].GetTexID()
                        ? 1
                        : 0;
        }
        return count;
    }
    void typeOnly(std::string_view text) {
        typeWithoutEnter(text);
        settle();
    }
};

TEST_F(OwnFileDialog, MakesAFolderAndSavesIntoIt) {
    box.write("taken", "");
    run("Save As…");
    answer("New Folder");
    typeOnly("unwanted");
    answer("Save");
    EXPECT_EQ(dialog(), "Save the Scene") << "the folder must be made or given up first";
    press({Key::Escape});
    EXPECT_EQ(dialog(), "Save the Scene") << "Esc gives up only the folder";
    answer("New Folder");
    type("taken");
    type("a/b");
    EXPECT_THAT(box.list(), ElementsAre("taken"));
    type("act 2");
    EXPECT_EQ(dialog(), "Save the Scene");
    press({Key::Enter});
    EXPECT_EQ(editor().document().path(), box / "act 2/a.json");
    EXPECT_THAT(box.list(), ElementsAre("act 2", "config", "taken"));
}

TEST_F(OwnFileDialog, RemembersFoldersAndGoesBackToOne) {
    box.write("art/pit.csv", "0,0\n2,0\n0,2\n");
    run("Import…");
    type("art/pit.csv");
    run("Save");
    restart();
    EXPECT_THAT(window->preferences().recentFolders,
                ElementsAre(box.folder().string(), (box / "art").string()));
    run("Save As…");
    answer("Recent");
    const ImGuiWindow& list = *GImGui->OpenPopupStack.back().Window;
    click(fromImGui(list.Pos) + Vec2(60, list.Size.y - 18));
    type("copy");
    EXPECT_EQ(editor().document().path(), box / "art/copy.json");
}

TEST_F(OwnFileDialog, PreviewsAPictureButNotABrokenOne) {
    box.write("a.png", encodePng({1, 1, {1, 2, 3, 4}}));
    box.write("a.png.png", "not a picture");
    run("Add Picture…");
    EXPECT_EQ(picturesShown(), 0);
    typeOnly("a.png");
    EXPECT_EQ(picturesShown(), 1);
    typeOnly(".png");
    EXPECT_EQ(picturesShown(), 0);
    press({Key::Up});
    EXPECT_EQ(picturesShown(), 1);
    press({Key::Enter});
    EXPECT_TRUE(scene().find("a"));
}

/// The flow around a system's dialog, with a stand-in for that dialog.
class SystemFileFlow : public Headless {
protected:
    SystemFileFlow() {
        open(R"({"type": "polygon", "name": "Yard", "rings": [[[0,0], [4,0], [4,4]]]})");
        services().systemFileDialog = [this](const FileQuery& query, std::size_t /*type*/) {
            asked.push_back(query);
            std::optional<ChosenFile> chosen;
            if (!choices.empty()) chosen = choices.front();
            if (!choices.empty()) choices.pop_front();
            return chosen;
        };
    }
    /// The system is asked only after a frame has been drawn.
    void runAndChoose(const std::string& command) {
        run(command);
        settle();
    }

    std::deque<ChosenFile> choices;
    std::vector<FileQuery> asked;
};

TEST_F(SystemFileFlow, SavesUnderACompletedNameAndAsksBeforeThatReplacesAFile) {
    box.write("b.json", "precious");
    choices = {{box / "b"}, {box / "c"}};
    runAndChoose("Save As…");
    EXPECT_EQ(dialog(), "\"b.json\" already exists");
    press({Key::Enter});
    settle();
    EXPECT_EQ(box.read("b.json"), "precious");
    EXPECT_EQ(editor().document().path(), box / "c.json");
    EXPECT_TRUE(asked.at(0).saving && asked[0].folder == box.folder() && asked[0].name == "a.json");
}

TEST_F(SystemFileFlow, AnExportsOptionsFollowTheChoiceOfFile) {
    choices = {{box / "first.glb"}, {box / "level.tscn.glb"}};
    runAndChoose("Export…");
    answer("Back");
    settle();
    EXPECT_EQ(asked.at(1).name, "first.glb");
    EXPECT_EQ(dialog(), "Export the Scene");
    EXPECT_EQ(pathKind(box / "level.tscn"), PathKind::Missing);
    press({Key::Enter});
    EXPECT_THAT(box.read("level.tscn"), HasSubstr("format=3"));
    EXPECT_EQ(pathKind(box / "first.glb"), PathKind::Missing);
}

TEST_F(SystemFileFlow, OurOwnDialogStandsInIfTheSystemsFails) {
    services().systemFileDialog = [](const FileQuery&, std::size_t) -> std::optional<ChosenFile> {
        throw Error("broken");
    };
    runAndChoose("Save As…");
    type("b");
    EXPECT_EQ(editor().document().path(), box / "b.json");
}

TEST_F(SystemFileFlow, CancellingTheSaveKeepsTheEditorOpen) {
    run("Welcome");
    run("Select All");
    run("Delete");
    run("Quit");
    press({Key::Enter});
    settle();
    EXPECT_FALSE(window->finished());
    EXPECT_EQ(asked.at(0).folder, Path()) << "an untitled scene starts where the system last was";
    EXPECT_TRUE(eventually([&] {
        return std::ranges::count(listFolder(box / "state/recovery").paths, ".json", &Path::extension) == 1;
    })) << "the work is safe while the system's dialog blocks the editor";
}

}  // namespace
}  // namespace ropewalk
