#include <algorithm>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/edits/edits.h"
#include "editor/edits/organising/classes.h"
#include "scene/file/examples.h"
#include "scene/points/curves.h"
#include "scene/points/points.h"
#include "support/maps.h"
#include "support/models.h"
#include "ui/headless.h"

namespace ropewalk {
namespace {

const std::string level = R"(
    {"type": "polygon", "name": "Yard", "rings": [[[0,0], [2,0], [4,0], [4,4], [0,2]]]},
    {"type": "polygon", "name": "Shed", "rings": [[[2,0], [6,0], [6,1], [2,1]]], "properties": {"team": "red"}},
    {"type": "rope", "name": "Path", "width": 1, "points": [[0,0,6], [5,0,6]]},
    {"type": "probe", "name": "Spawn", "position": [1,0,1], "expect": {"inside": ["Shed"]}},
    {"type": "image", "name": "Art", "path": "builtin:chain", "position": [9,0,0]},
    {"type": "polygon", "name": "Isles", "rings": [[[0,9], [1,9], [0,10]], [[3,9], [5,9], [3,11]]]},
    {"type": "rope", "name": "Cable", "curve": "simulated", "free_end": true, "slack": 0, "points": [[0,5,-3], [2,5,-3]]},
    {"type": "rope", "name": "Throw", "curve": "parabola", "plane": "xy", "focal": 5, "points": [[1,0,-6], [11,0,-6]]})";

const std::string overMap =
    R"({"type": "image", "name": "Map", "path": "map.tmx"}, {"type": "probe", "name": "Mark", "position": [0,0,0]})";

class Commands : public Headless {
protected:
    /// What a command is given, what is typed after it, and what must then hold that did not before.
    struct Case {
        std::string command;
        std::vector<ObjectId> selected;
        std::function<bool()> holds;
        std::optional<std::string> typed;
        /// The objects of the scene.
        std::string objects = level;
    };

    std::vector<Case> editCases();
    std::vector<Case> organisingCases();
    std::vector<Case> fileCases();
    std::vector<Case> playCases();
    std::vector<Case> modelCases();

    /// Gives a command something to act on.
    void prepareFor(const std::string& command) {
        Document& document = editor().document();
        if (command == "Undo" || command == "Redo") renameObject(document, 3, "Lane");
        if (command == "Redo") document.undo();
        if (command == "Reset" || command == "Keep Pose") run("Step");
        if (command == "Preview Loop") {
            Scene windy = scene();
            windy.settings = {.wind = {3, 0, 0}, .gust = 0.5};
            document.apply("Wind", windy);
        }
        if (command == "Keep Classes in the Scene") useClassFile(document, box / "kinds.json");
        if (command != "Select All of This Class") return;
        document.select({{{1, {}}, {3, {}}}});
        addClass(document, /*fromSelection=*/true);
        document.select({});
    }

    std::size_t count() { return scene().objects.size(); }
    Vec3 first() { return pointAt(scene().objects[0]->shape, 0); }
    std::function<bool()> hasArea(const std::string& name, double area) {
        return [=, this] {
            return scene().find(name) &&
                   std::abs(fillRings(scene().find(name)->as<Polygon>()->outline.vertices).area - area) <
                       0.01;
        };
    }
    std::vector<std::string> names() {
        std::vector<std::string> all;
        for (const ObjectPtr& object : selectedObjects(scene(), editor().selection()))
            all.push_back(object->name);
        return all;
    }
};

std::vector<Commands::Case> Commands::editCases() {
    const auto expects = [this](const ExpectedNames& expected) {
        return [=, this] { return expectedBy(*scene().find(4), scene()) == expected; };
    };
    return {{"Undo", {}, [this] { return scene().find(3)->name == "Path"; }},
            {"Redo", {}, [this] { return scene().find(3)->name == "Lane"; }},
            {"Cut", {1}, [this] { return count() == 7 && clipboard.find("Yard") != std::string::npos; }},
            {"Copy", {1}, [this] { return count() == 8 && clipboard.find("Yard") != std::string::npos; }},
            {"Paste", {}, [this] { return scene().find("Pasted") != nullptr; }},
            {"Duplicate", {1}, hasArea("Yard 2", 12)},
            {"Select All", {}, [this] { return editor().selection().objects.size() == 8; }},
            {"Filter the Outliner",
             {},
             [this] {
                 click(row(0));
                 return names() == std::vector<std::string>{"Shed"} &&
                        (run("Select All"), names().size() == 1);
             },
             "team=red"},
            {"Rename", {1}, hasArea("Court", 12), "Court"},
            {"Hide or Show", {1}, [this] { return !scene().find(1)->visible; }},
            {"Lock or Unlock", {1}, [this] { return scene().find(1)->locked; }},
            {"Delete", {1, 2}, [this] { return count() == 6; }},
            {"Flip Horizontally", {1}, [this] { return first() == Vec3(4, 0, 0); }},
            {"Flip Vertically", {1}, [this] { return first() == Vec3(0, 0, 4); }},
            {"Rotate 90° Clockwise",
             {2},
             [this] { return pointAt(scene().find(2)->shape, 0) == Vec3(4.5, 0, -1.5); }},
            {"Earlier in the List", {2}, [this] { return scene().objects[0]->id == 2; }},
            {"Later in the List", {1, 2}, [this] { return scene().objects[0]->id == 3; }},
            {"Pin This Result", {4}, expects({{"Yard"}, {"Isles", "Shed"}})},
            {"Unpin Result", {4}, expects({})},
            {"Union…", {1, 2}, hasArea("Yard", 14), ""},
            {"Subtract…", {1, 2}, hasArea("Yard", 10), ""},
            {"Intersect…", {1, 2}, hasArea("Yard", 2), ""},
            {"Grow or Shrink…", {2}, hasArea("Shed", 5.04), ""},
            {"Simplify…", {1}, [this] { return pointCount(scene().find(1)->shape) == 4; }, ""},
            {"Separate Parts…", {6}, hasArea("Isles 2", 0.5), ""},
            {"Round Corners…", {2}, [this] { return pointCount(scene().find(2)->shape) == 8; }, ""},
            {"Make Smooth", {2}, [this] { return handlesAt(scene().find(2)->shape, 0).smooth(); }},
            {"Make Corner",
             {1},
             [this] { return !isCurved(scene().find(1)->shape); },
             {},
             R"({"type": "polygon", "name": "Leaf", "rings": [[[0,0], [1,0], {"at": [0,1], "in": [1,0]}]]})"},
            {"Outline of Rope…", {3}, hasArea("Path outline", 5), ""},
            {"Colliders from Tiles…",
             {},
             [this] { return scene().find("Ground collider") != nullptr; },
             "",
             overMap},
            {"Update from the Map",
             {},
             [this] { return services().status.text().starts_with("The scene has all"); },
             {},
             overMap},
            {"Export to the Map",
             {},
             [this] { return box.read("map.tmx").find("Mark") != std::string::npos; },
             {},
             overMap},
            {"Trace Picture…", {}, [this] { return scene().find("Art outline") != nullptr; }, ""}};
}

std::vector<Commands::Case> Commands::organisingCases() {
    const std::string row = R"(
        {"type": "polygon", "rectangle": {"centre": [1,1], "size": [2,2]}, "name": "A", "parent": "G"},
        {"type": "polygon", "rectangle": {"centre": [3,5], "size": [4,4]}, "name": "B"},
        {"type": "polygon", "rectangle": {"centre": [20,30], "size": [2,2]}, "name": "C"}, {"type": "group", "name": "G"})";
    const auto movesB = [&](const char* command, Vec2 centre) {
        return Case{command,
                    {1, 2, 3},
                    [=, this] { return boxOf(scene().find(2)->shape)->centre == centre; },
                    {},
                    row};
    };
    const auto classFile = [this] { return Path(scene().settings.classes.file).filename(); };
    const auto zoom = [this] { return editor().camera().metresPerPixel(editor().camera().target()); };
    box.write("kinds.json", R"({"coin": {}})");
    return {{"Group", {2, 3}, [this] { return scene().find(2)->parent.id == 5; }, {}, row},
            {"Ungroup", {4}, [this] { return count() == 3; }, {}, row},
            {"New Group", {}, [this] { return scene().find("Props") != nullptr; }, "Props"},
            {"New Class",
             {},
             [this] { return scene().settings.classes.find("hazard").get() != nullptr; },
             "hazard"},
            {"Select All of This Class",
             {1},
             [this] {
                 return names() == std::vector<std::string>{"Yard", "Path"};
             }},
            {"Convert to Free Outline", {2}, hasArea("B", 16), {}, row},
            movesB("Align Left", {2, 5}),
            movesB("Align Horizontal Centres", {10.5, 5}),
            movesB("Align Right", {19, 5}),
            movesB("Align Top", {3, 2}),
            movesB("Align Vertical Centres", {3, 15.5}),
            movesB("Align Bottom", {3, 29}),
            movesB("Distribute Horizontally", {10.5, 5}),
            movesB("Distribute Vertically", {3, 15.5}),
            {"Move Classes to a File…",
             {},
             [=, this] { return classFile() == "all.json" && box.read("all.json") == "{}\n"; },
             "all"},
            {"Use a Class File…",
             {},
             [this] { return scene().settings.classes.find("coin").get() != nullptr; },
             "kinds.json"},
            {"Keep Classes in the Scene", {}, [=] { return classFile().empty(); }},
            {"Zoom In", {}, [=] { return zoom() < 0.02; }, {}, ""},
            {"Zoom Out", {}, [=] { return zoom() > 0.03; }, {}, ""}};
}

std::vector<Commands::Case> Commands::fileCases() {
    const auto titled = [this](const std::string& title) {
        return [=, this] { return editor().document().title() == title; };
    };
    std::vector<Case> cases{
        {"New", {}, [this] { return count() == 0; }},
        {"Open…", {}, titled("other.json"), "other.json"},
        {"Save", {}, [this] { return box.read("a.json") == text(); }},
        {"Save As…", {}, titled("copy.json"), "copy"},
        {"Add Picture…",
         {},
         [this] { return scene().find("green") != nullptr; },
         sourcePath("tests/fixtures/green.jpg")},
        {"Import…", {}, hasArea("fence", 2), "fence.csv"},
        {"Export…", {}, [this] { return std::filesystem::exists(box / "out.tscn"); }, "out.tscn"},
        {"Export Again", {}, [this] { return std::filesystem::exists(box / "again.svg"); }, "again.svg"},
        {"Quit", {}, [this] { return window->finished(); }},
        {"Frame", {4}, [this] { return editor().camera().target() == Vec3(1, 0, 1); }},
        {"Find a Command…", {1}, [this] { return first() == Vec3(4, 0, 0); }, "hori flip"},
        {"Keys and Mouse", {}, [this] { return dialog() == "Keys and Mouse"; }},
        {"About Ropewalk", {}, [this] { return dialog().starts_with("Ropewalk "); }},
        {"Recent Scene 2", {}, titled("other.json")}};
    for (const Example& example : examples()) {
        cases.push_back({std::string(example.title), {}, [this, &example] {
                             return sceneText(scene()) == sceneText(example.load());
                         }});
    }
    return cases;
}

std::vector<Commands::Case> Commands::playCases() {
    const auto live = [this] { return editor().workspace().playback.rope(7); };
    const auto copied = [this](const std::string& code) {
        return [=, this] { return clipboard.find(code) != std::string::npos; };
    };
    return {
        {"Step", {}, [=] { return live() && live()->nodes().back().y < 5; }},
        {"Settle", {}, [=] { return live() && std::abs(live()->nodes().back().y - 3) < 1e-3; }},
        {"Reset", {}, [=] { return !live(); }},
        {"Preview Loop", {}, [this] { return editor().workspace().playback.loop() != nullptr; }},
        {"Sway in the Wind",
         {7},
         [this] { return scene().settings.gust > 0 && editor().workspace().playback.playing(); }},
        {"Keep Pose", {}, [this] { return scene().find(7)->as<Rope>()->path.isPosed(); }},
        {"Freeze", {7}, [this] { return pointCount(scene().find(7)->shape) == 33; }},
        {"Copy as GDScript",
         {8},
         copied("var start := Vector2(100.0, 0.0)\nvar launch_velocity := Vector2(700.35706, -708.5531)\n"
                "var launch_gravity := Vector2(0.0, 981.0)\nvar launch_damp := 0.0\nvar flight_time := "
                "1.4278431\n")},
        {"Copy as Jump Pad",
         {8},
         copied("signal landed(body: CharacterBody2D)\n\nvar start := Vector2(100.0, 0.0)\n")},
        {"Copy as C#",
         {8},
         copied("Vector3 start = new Vector3(1f, 0f, 6f);\n    public Vector3 launchVelocity = new "
                "Vector3(7.0035706f, 7.085531f, 0f);\n    public Vector3 launchGravity = new Vector3(0f, "
                "-9.81f, 0f);\n"
                "    public float launchDamping = 0f;\n    public float flightTime = 1.4278431f;\n")},
        {"Clear Obstacles",
         {1},
         [this] { return !editor().workspace().evaluate(scene().objects[0]).flights()[0].blocked(); },
         {},
         R"({"type": "rope", "name": "Toss", "curve": "parabola", "focal": 5, "points": [[0,0,0], [10,0,0]]},
            {"type": "polygon", "name": "Wall", "solid": true, "height": 4, "rings": [[[4,-1], [5,-1], [5,1], [4,1]]]})"}};
}

std::vector<Commands::Case> Commands::modelCases() {
    const std::string hill = modelObject(box, floorAt(1, 9));
    box.write("mound.obj", objText(floorAt(3, 9)));
    const auto isAsHighAs = [this](double height) {
        return [=, this] {
            const ObjectPtr last = scene().objects[count() - 1];
            return isModel(*last) && editor().workspace().evaluate(last).bounds().max.y == height;
        };
    };
    return {
        {"Add Model…", {}, isAsHighAs(3), "mound.obj"},
        {"Replace Model File…", {1}, isAsHighAs(3), "mound.obj", hill},
        {"Reload Models", {}, [this] { return services().status.text() == "Loaded level.obj"; }, {}, hill},
        {"See Through Models",
         {},
         [this] { return scene().objects[0]->as<Model>()->opacity < 1; },
         {},
         hill}};
}

TEST_F(Commands, CopyAsCSharpNegatesXForAnArcOverTheGround) {
    open(
        R"({"type": "rope", "name": "Throw", "curve": "parabola", "focal": 5, "points": [[1,0,-6], [11,0,-6]]})");
    run("Select All");
    run("Copy as C#");
    EXPECT_THAT(clipboard, HasSubstr("Vector3 start = new Vector3(-1f, 0f, -6f);\n"
                                     "    public Vector3 launchVelocity = new Vector3(-7.0035706f, "));
}

TEST_F(Commands, CopyAsCSharpKeepsXForATubeInAnUprightLevel) {
    open(
        R"({"type": "rope", "curve": "parabola", "profile": "tube", "focal": 5, "points": [[1,0,0], [11,0,0]]},
            {"type": "polygon", "plane": "xy", "locked": true, "rings": [[[0,-2], [12,-2], [12,-1]]]})");
    editor().document().select(Selection::of(1));
    run("Copy as C#");
    EXPECT_THAT(clipboard, HasSubstr("Vector3 start = new Vector3(1f, 0f, 0f);\n"));
}

TEST_F(Commands, EachDoesWhatItSays) {
    box.write("other.json", sceneWith(""));
    box.write("fence.csv", "0,0\n2,0\n0,2\n");
    writeLargeMap(box, "map.tmx", 4);
    std::vector<Case> cases = editCases();
    std::ranges::copy(organisingCases(), std::back_inserter(cases));
    std::ranges::copy(fileCases(), std::back_inserter(cases));
    std::ranges::copy(playCases(), std::back_inserter(cases));
    std::ranges::copy(modelCases(), std::back_inserter(cases));
    std::set<std::string> tried;
    for (const Case& each : cases) {
        SCOPED_TRACE(each.command);
        window->preferences().addRecent(box / "other.json");
        open(each.objects);
        clipboard = sceneWith(R"({"type": "probe", "name": "Pasted", "position": [0,0,0]})");

        prepareFor(each.command);
        ASSERT_FALSE(each.holds());
        Selection selection;
        for (ObjectId id : each.selected) selection.objects[id];
        editor().document().select(selection);
        run(each.command);
        if (each.typed) type(*each.typed);
        EXPECT_TRUE(each.holds());
        EXPECT_TRUE(services().notices.empty());
        tried.insert(each.command);
    }
    // Tools, views and toggles say themselves whether they are on.
    open(level);
    for (const Command& command : commands().all()) {
        if (tried.contains(command.name) || command.menu == "File/Open Recent") continue;
        ASSERT_TRUE(command.checked) << command.name << " has no test";
        if (command.name == "Select" || command.name == "3D") run(command.name == "3D" ? "Top" : "Probe");
        const bool before = command.isChecked();
        run(command.name);
        EXPECT_NE(command.isChecked(), before) << command.name;
    }
}

TEST_F(Commands, NoKeyIsTakenTwice) {
    for (const Command& command : commands().all()) {
        for (const Keystroke& stroke : command.keys) EXPECT_EQ(commands().forKey(stroke)->name, command.name);
    }
}

TEST_F(Commands, TheOutlinerSelectsRangesAndReordersByDragging) {
    open(level);
    click(row(1));
    click(row(3), {.shift = true});
    click(row(2), {.control = true});
    EXPECT_THAT(names(), ElementsAre("Shed", "Spawn"));
    drag(row(3), row(0) - Vec2(0, 10));
    EXPECT_EQ(scene().objects[0]->name + scene().objects[1]->name + scene().objects[2]->name,
              "ShedSpawnYard");
}

TEST_F(Commands, ALongOpenLeavesTheWindowAliveAndEscapeCancelsIt) {
    open(level);
    const std::string before = text();
    // A pipe takes as long as the test likes.
    ASSERT_EQ(box.run("mkfifo slow.json").status, 0);
    send(InputEvent::Dropped{{box / "slow.json"}});
    EXPECT_EQ(dialog(), "Opening slow.json");
    press({Key::Escape});
    EXPECT_EQ(services().status.text(), "Cancelled");
    box.write("other.json", sceneWith(""));
    box.run("cat other.json >slow.json");
    settle();
    EXPECT_EQ(text(), before);
}

TEST_F(Commands, AClickOnAProblemGoesToItsPlace) {
    open(
        R"({"type": "polygon", "name": "Bow", "rings": [[[20,0], [22,2], [22,0], [20,2]]]}, {"type": "probe", "name": "P", "position": [0,0,0]})");
    run("Problems");
    click(row(0));
    EXPECT_THAT(names(), ElementsAre("Bow"));
    EXPECT_EQ(editor().camera().target(), Vec3(21, 0, 1));
}

TEST_F(Commands, AFileThatChangedOnDiskIsNeverOverwrittenSilently) {
    open(level);
    run("Select All");
    run("Delete");
    const std::string theirs = sceneWith(R"({"type": "probe", "name": "Theirs", "position": [0,0,0]})");
    box.write("a.json", theirs);
    send(InputEvent::Focused{});
    ASSERT_EQ(dialog(), "a.json has changed on disk");
    press({Key::Enter});
    EXPECT_EQ(count(), 0U);
    run("Save");
    EXPECT_THAT(dialog(), HasSubstr("has changed on disk"));
    EXPECT_EQ(box.read("a.json"), theirs);
    answer("Overwrite");
    EXPECT_EQ(box.read("a.json"), text());
    box.write("a.json", theirs);
    send(InputEvent::Focused{});
    press({Key::Enter});
    EXPECT_TRUE(scene().find("Theirs"));
}

TEST_F(Commands, DroppedFilesAreAddedAndTheLayoutIsRemembered) {
    send(InputEvent::Dropped{{sourcePath("assets/artwork/cavern.png"),
                              box.write("pit.svg", "<svg><rect width='320' height='180'/></svg>")}});
    settle();
    EXPECT_EQ(scene().find("pit")->as<Polygon>()->rectangle, (BoxShape{{{1.6, -0.9}, {3.2, 1.8}}}));
    drag({1102, 500}, {1000, 500});
    restart();
    EXPECT_EQ(window->preferences().columnWidth, 440);
    box.write("config/preferences.json", "{\"column_width\": ");
    EXPECT_EQ(Preferences::load(box / "config/preferences.json").columnWidth, 340);
}

TEST_F(Commands, EveryDialogSurvivesAnyWindowSizeAndTheLayoutComesBack) {
    open(level);
    click(row(2));
    const std::string before = text();
    const Vec2 viewport = editor().camera().size();
    for (Vec2 size : {Vec2(1, 1), Vec2(40, 900), Vec2(1440, 30), Vec2(320, 200)}) {
        display.size = size;
        for (const char* name : {"Export…", "Keys and Mouse", "Find a Command…", "Frame"}) {
            run(name);
            EXPECT_EQ(services().dialogs.isOpen(), name != std::string("Frame"));
            press({Key::Escape});
        }
    }
    display.size = {1440, 900};
    settle();
    EXPECT_EQ(editor().camera().size(), viewport);
    EXPECT_TRUE(services().notices.empty());
    EXPECT_EQ(text(), before);
}

TEST_F(Commands, AFailedSaveSaysWhyAndKeepsTheWork) {
    open(level);
    const std::string saved = box.read("a.json");
    click(row(0));
    run("Delete");
    whileUnwritable(box / "a.json", [&] {
        run("Quit");
        press({Key::Enter});
    });
    EXPECT_FALSE(window->finished());
    EXPECT_FALSE(services().notices.empty());
    EXPECT_TRUE(editor().document().modified());
    EXPECT_EQ(box.read("a.json"), saved);
    run("Save");
    EXPECT_EQ(box.read("a.json"), text());
}

}  // namespace
}  // namespace ropewalk
