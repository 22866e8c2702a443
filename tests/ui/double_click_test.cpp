#include "ui/headless.h"

namespace ropewalk {
namespace {

class DoubleClick : public Headless {
protected:
    /// The second click is read a second after the first, and may have waited for `delay` of that.
    void clickTwice(Vec2 pixel, double delay) {
        seconds += 1;
        click(pixel);
        const std::array press{InputEvent{InputEvent::Clicked{Button::Left, true}, {}, seconds += 1, delay}};
        window->step(display, press);
        send(InputEvent::Clicked{Button::Left, false});
        settle();
    }
};

TEST_F(DoubleClick, FinishesARopeEvenIfASlowFrameComesBetweenItsClicks) {
    editor().setTool(ToolId::Rope);
    click({400, 500});
    clickTwice({600, 500}, 0);
    EXPECT_TRUE(scene().objects.empty()) << "those were two single clicks";
    clickTwice({700, 600}, 1);
    ASSERT_EQ(scene().objects.size(), 1U);
    EXPECT_EQ(scene().objects[0]->as<Rope>()->path.points.size(), 3U);
}

TEST_F(DoubleClick, RenamesInTheOutlinerEvenIfASlowFrameComesBetweenItsClicks) {
    open(R"({"type": "probe", "name": "Old", "position": [0,0,0]})");
    clickTwice(row(0), 0);
    EXPECT_FALSE(ImGui::GetIO().WantTextInput) << "those were two single clicks";
    clickTwice(row(0), 1);
    type("New");
    EXPECT_TRUE(scene().find("New"));
}

}  // namespace
}  // namespace ropewalk
