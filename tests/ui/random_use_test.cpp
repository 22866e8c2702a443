#include <array>
#include <string>

#include "scene/examples.h"
#include "scene/points.h"
#include "ui/headless.h"

namespace ropewalk {
namespace {

class RandomUse : public Headless {
protected:
    /// Half of the time on something in the scene, where a click has more to do.
    Vec2 pixel(Random& random) {
        if (random.chance(0.2)) return {random.real(1105, 1435), random.real(34, 865)};
        if (random.chance(0.5) && !scene().objects.empty()) {
            const Shape& shape = scene().objects[random.index(scene().objects.size())]->shape;
            const auto at = bench().editor.camera().project(pointAt(shape, random.index(pointCount(shape))));
            if (at && Rect{Vec2(0), bench().editor.camera().size()}.contains(*at))
                return *at + Vec2(48, 70) + random.inSquare(random.chance(0.5) ? 0 : 14);
        }
        return {random.real(50, 1095), random.real(72, 865)};
    }

    void act(Random& random) {
        const Modifiers modifiers{random.chance(0.15), random.chance(0.15), random.chance(0.05)};
        const int kind = random.whole(0, 19);
        if (kind < 6) {
            // The File menu would replace the document, and with it the history.
            const Command& command = commands()[random.index(commands().size())];
            if (!command.menu.starts_with("File") && command.menu != "Help") command.invoke(bench());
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
            if (!bench().fileDialog.isOpen()) type(values[random.index(values.size())]);
        } else if (kind == 17) {
            send(InputEvent::Scrolled{{0, random.real(-2, 2)}});
        } else {
            // A button that stays down, or comes up alone, lets commands arrive in the middle of a gesture.
            send(InputEvent::Moved{pixel(random)}, modifiers);
            send(InputEvent::Clicked{random.chance(0.7) ? Button::Left : Button::Middle, random.chance(0.4)},
                 modifiers);
        }
        bench().fileDialog.close();
    }
};

TEST_F(RandomUse, NeverCrashesAlwaysSavesAndUndoesToTheStart) {
    std::size_t steps = 0;
    std::size_t example = 0;
    forEachSeed(20, [&](Random& random) {
        saveScene(examples()[example++ % examples().size()].load(), box / "a.json");
        restart();
        const std::string start = text();
        for (int i = 0; i < 400; ++i) {
            const ScenePtr before = bench().document().snapshot();
            act(random);
            if (before == bench().document().snapshot()) continue;
            const std::string saved = text();
            const LoadedScene reopened = parseScene(saved, box / "a.json");
            ASSERT_THAT(reopened.warnings, IsEmpty());
            ASSERT_EQ(sceneText(reopened.scene, box / "a.json"), saved);
        }
        bench().editor.endReshaping(false);
        bench().document().commit();
        for (; !bench().document().undoLabel().empty(); ++steps) bench().document().undo();
        EXPECT_EQ(text(), start);
    });
    EXPECT_GT(steps, 10 * example) << "the input must really edit";
}

}  // namespace
}  // namespace ropewalk
