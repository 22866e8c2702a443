#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "assets/image.h"
#include "editor/edits/edits.h"
#include "scene/file/examples.h"
#include "scene/points/points.h"
#include "support/maps.h"
#include "support/models.h"
#include "ui/headless.h"

namespace ropewalk {
namespace {

constexpr std::size_t shares = 2;

/// The parameter says which share of the seeds to run. All of them in one test would come near the time limit
/// under Wine.
class RandomUse : public Headless, public testing::WithParamInterface<std::size_t> {
protected:
    /// Half of the time on something in the scene, where a click has more to do.
    Vec2 pixel(Random& random) {
        if (random.chance(0.2)) return {random.real(1105, 1435), random.real(34, 865)};
        if (random.chance(0.5) && !scene().objects.empty()) {
            const Shape& shape = scene().objects[random.index(scene().objects.size())]->shape;
            const auto at = pointCount(shape) == 0
                                ? std::nullopt
                                : editor().camera().project(pointAt(shape, random.index(pointCount(shape))));
            if (at && Rect{Vec2(0), editor().camera().size()}.contains(*at))
                return *at + Vec2(48, 70) + random.inSquare(random.chance(0.5) ? 0 : 14);
        }
        return {random.real(50, 1095), random.real(72, 865)};
    }

    void act(Random& random) {
        const Modifiers modifiers{random.chance(0.15), random.chance(0.15), random.chance(0.05)};
        const int kind = random.whole(0, 20);
        if (kind < 6) {
            // The File menu would replace the document, and with it the history.
            const Command& command = commands().all()[random.index(commands().all().size())];
            if (!command.menu.starts_with("File") && command.menu != "Help") commands().invoke(command);
            send(InputEvent::Left{});
        } else if (kind < 10) {
            click(pixel(random), modifiers);
        } else if (kind < 14) {
            drag(pixel(random), pixel(random), modifiers);
        } else if (kind < 16) {
            constexpr std::array keys{Key::Enter,     Key::Enter, Key::Escape,
                                      Key::Backspace, Key::Left,  Key::Up};
            press({keys[random.index(keys.size())], {.shift = modifiers.shift}});
        } else if (kind == 16) {
            constexpr std::array values{"0", "-1", "1e9", "1e-9", "2.5", "nan", "a = b"};
            if (!services().dialogs.isOpen()) type(values[random.index(values.size())]);
        } else if (kind == 20) {
            constexpr std::array files{"level.tmx", "level.obj", "drawing.svg", "art.png"};
            if (random.chance(0.3)) send(InputEvent::Dropped{{box / files[random.index(files.size())]}});
            // Every panel must be able to show whatever is selected, in any of its sections.
            send(InputEvent::Moved{{1300, random.real(34, 865)}});
            send(InputEvent::Scrolled{{0, random.real(-9, 9)}});
        } else if (kind == 17) {
            send(InputEvent::Scrolled{{0, random.real(-2, 2)}});
        } else {
            // A button that stays down, or comes up alone, lets commands arrive in the middle of a gesture.
            send(InputEvent::Moved{pixel(random)}, modifiers);
            send(InputEvent::Clicked{random.chance(0.7) ? Button::Left : Button::Middle, random.chance(0.4)},
                 modifiers);
        }
        // The same seed must give the same run, however fast the background work is.
        if (working()) settle();
        const bool asked = services().dialogs.isOpen();
        services().dialogs.cancelAll();
        // The next frame lets go of a cancelled dialog, and so of the export that it asked about.
        if (asked) settle();
    }

    /// Each version has other tiles, and objects that have been moved, renamed, added or deleted.
    void writeMap(int version) {
        constexpr std::array others{"", R"(<object id="2" name="Spawn" x="9" y="3"><point/></object>)",
                                    R"(<object id="2" type="lift"><polyline points="0,0 9,9"/></object>)",
                                    R"(<object id="3" type="coin" gid="2" y="8" width="8" height="8"/>)"};
        box.write("level.tmx",
                  mapWith(tileLayer(fmt::format("1,{},0,2, 3,3,4,4", version % 3)) +
                          fmt::format(R"(<objectgroup id="2" name="Zones">
                              <object id="1" name="Door{}" x="{}" y="2" width="8" height="6"/>{}</objectgroup>)",
                                      version / 4, 4 + version, others[version % others.size()])));
    }

    /// Makes a collider of the map's tiles if there is none, and moves one of its vertices. Returns whether
    /// it could.
    bool editCollider(Random& random) {
        if (!scene().find("Ground collider")) {
            invoke("Colliders from Tiles…");
            press({Key::Enter});
        }
        const ObjectPtr collider = scene().find("Ground collider");
        if (!collider || editor().busy() || editor().document().inGesture()) return false;
        editor().document().select(Selection::of(collider->id, {random.index(pointCount(collider->shape))}));
        const Vec3 step(random.inSquare(0.1), 0);
        editor().document().apply("Move", withShifted(scene(), editor().selection(), step));
        return true;
    }

    /// As if the map were saved in Tiled.
    void editMap(Random& random) {
        if (mapsOf(scene()).empty()) send(InputEvent::Dropped{{box / "level.tmx"}});
        settle();
        const bool edited = random.chance(0.6) && editCollider(random);
        writeMap(random.whole(1, 99));
        send(InputEvent::Focused{});
        settle();
        services().dialogs.cancelAll();
        const Command& update = commands().named("Update from the Map");
        if (random.chance(0.7)) commands().invoke(update);
        settle();
        if (editor().document().undoLabel() != update.name) return;
        ++updates;
        if (edited && services().status.text().find("1 collider") != std::string::npos) ++merges;
    }

    /// An example, with a picture and a texture in files, beside a map, a model and other files that Ropewalk
    /// did not write.
    void openAmongUsersFiles(const Example& example) {
        window.reset();
        for (const std::string& name : box.list()) std::filesystem::remove_all(box / name);
        Scene start = example.load();
        start.add(
            {Picture{box.write("art.png", encodePng({1, 2, {9, 9, 9, 0, 9, 9, 9, 255}}))}, 0, "Own art"});
        // Any edit that drops this pose would take the scene past the limit on links.
        const std::vector<Vec3> pins{{-1, 1, 0}, {1, 1, 0}};
        start.add({Rope{{.points = controlPointsAt(pins),
                         .curve = Curve::Simulated,
                         .segments = 200'000,
                         .nodes = pins},
                        {},
                        box.write("bark.png", encodePng({1, 1, {9, 9, 9, 255}}))},
                   0, "Own vine"});
        saveScene(start, box / "a.json");
        box.write("theirs.mtl", "newmtl Gold\n");
        writeTileSheet(box);
        writeMap(0);
        box.write("level.obj", objText(floorAt(-0.5, 20) + block({{-2, -0.5, -2}, {2, 2, 2}})));
        box.write("drawing.svg",
                  "<svg><circle r='200'/><path d='M0 0C90 0 90 90 0 300' stroke='red' fill='none'/></svg>");
        restart();
    }

    /// By name, for the files beside the scene.
    std::map<std::string, std::string> stamps() {
        std::map<std::string, std::string> all;
        for (const std::string& name : box.list()) {
            if (!std::filesystem::is_directory(box / name)) all[name] = stampOf(box / name);
        }
        return all;
    }

    /// Saves or exports, with Enter for the first questions and Esc for the rest. Returns the file named.
    std::string writeSomething(Random& random) {
        constexpr std::array targets{"art.png",       "bark.png",  "theirs.obj", "ours.obj",
                                     "out.tmj",       "out.svg",   "ours.glb",   "ours.tscn",
                                     "ours.ropewalk", "level.tmx", "level.obj"};
        // A file's name cannot be typed while a button is down.
        for (const Button button : {Button::Left, Button::Middle}) send(InputEvent::Clicked{button, false});
        services().dialogs.cancelAll();
        services().actions.later([this] { editor().finishPending(); });
        settle();
        releaseActiveControl();
        closePopups();
        const int kind = random.whole(0, 4);
        std::string name = kind == 0   ? editor().document().title()
                           : kind == 1 ? fmt::format("copy{}.json", random.whole(1, 2))
                           : kind == 2 ? Path(scene().settings.lastExport.target).filename()
                                       : targets[random.index(targets.size())];
        constexpr std::array names{"Save", "Save As…", "Export Again", "Export…", "Export…"};
        invoke(names[kind]);
        settle();
        if (kind != 0 && kind != 2) type(name);
        for (int i = 0; i < 2 && !name.empty() && services().dialogs.isOpen(); ++i) {
            const bool replacing = dialog().starts_with("Replace");
            press({replacing ? Key::Escape : Key::Enter});
        }
        services().dialogs.cancelAll();
        settle();
        return name;
    }

    /// Returns how many have changed.
    std::size_t expectOnlyChanged(const std::string& named,
                                  const std::map<std::string, std::string>& before) {
        std::map<std::string, std::string> after = stamps();
        std::size_t changed = 0;
        for (const auto& [name, stamp] : before) after.try_emplace(name, "");
        std::vector<std::string> inputs = imagesOf(scene().objects.all());
        std::ranges::copy(modelsOf(scene().objects), std::back_inserter(inputs));
        // An export onto a map is a merge.
        std::erase(inputs, (box / "level.tmx").string());
        for (const auto& [name, stamp] : after) {
            if (before.contains(name) && before.at(name) == stamp) continue;
            ++changed;
            const bool companion = named.ends_with(".obj") && named != "theirs.obj" &&
                                   name.starts_with(Path(named).stem() + ".");
            EXPECT_TRUE(name == named || companion) << name << " changed, and not " << named;
            EXPECT_THAT(inputs, testing::Not(testing::Contains((box / name).string())));
            if (!name.ends_with(".json")) continue;
            EXPECT_EQ(sceneText(loadScene(box / name).scene, box / "a.json"), text());
        }
        return changed;
    }

    std::size_t updates = 0;
    /// The updates that remade an edited collider.
    std::size_t merges = 0;
};

TEST_P(RandomUse, NeverCrashesAlwaysSavesTouchesOnlyNamedFilesAndUndoesToTheStart) {
    std::size_t steps = 0;
    std::size_t written = 0;
    std::size_t runs = 0;
    forEachSeed(10, [&](Random& /*unshared*/) {
        const std::size_t example = runs++ * shares + GetParam();
        SCOPED_TRACE(fmt::format("of all shares, seed {}", example + 1));
        Random random(static_cast<unsigned>(example + 1));
        openAmongUsersFiles(examples()[example % examples().size()]);
        const std::string start = text();
        for (int i = 0; i < 400; ++i) {
            const ScenePtr before = editor().document().snapshot();
            if (i % 100 == 70) editMap(random);
            const auto files = stamps();
            const bool writing = i % 20 == 19;
            services().status.show("");
            if (!writing) act(random);
            // A click may have met the button Export to the Map.
            const bool merged = services().status.text() == "Exported level.tmx";
            written += expectOnlyChanged(writing ? writeSomething(random) : merged ? "level.tmx" : "", files);
            if (i % 100 == 50) {
                window->compose(display);
                window->draw();
            }
            if (before == editor().document().snapshot()) continue;
            const std::string saved = text();
            const LoadedScene reopened = parseScene(saved, box / "a.json");
            ASSERT_THAT(reopened.warnings, IsEmpty());
            ASSERT_EQ(sceneText(reopened.scene, box / "a.json"), saved);
        }
        editor().cancelShapePreview();
        editor().document().commit();
        for (; !editor().document().undoLabel().empty(); ++steps) editor().document().undo();
        // Where it exports to is no part of the history.
        editor().document().rememberExport({});
        EXPECT_EQ(text(), start);
    });
    EXPECT_GT(steps, 10 * runs) << "the input must really edit";
    EXPECT_GT(written, 5 * runs) << "and really write";
    EXPECT_GT(updates, 0U) << "and take in edits from Tiled";
    EXPECT_GT(merges, 0U) << "also into a collider that it has edited";
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomUse, testing::Range<std::size_t>(0, shares));

}  // namespace
}  // namespace ropewalk
