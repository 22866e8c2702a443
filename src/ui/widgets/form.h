#pragma once

#include <functional>

#include "editor/units.h"
#include "scene/fields.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {

struct Caption {
    const char* label;
    /// A tooltip.
    std::string_view help = {};
};

/// What a slider's track covers. A typed value may go beyond it, as far as the field's range allows.
struct SliderScale {
    double least;
    double most;
    std::string_view unit = {};
    bool logarithmic = false;
    bool whole = false;
};

/// Rows of a label and a control. Each control returns the new value in the frame that it changes: a slider
/// as it moves, a text box when it loses the focus. Retyping the shown text counts as a change, since that
/// may be a rounded value, or only the first object's.
class Form {
public:
    /// `complain` is told of typed text that is no valid value. `folded` lists the titles of the folded
    /// sections.
    Form(std::function<void(std::string)> complain, std::vector<std::string>& folded)
        : complain_(std::move(complain)), folded_(folded) {}

    /// A number whose unit is m, m/s or m/s² is shown and typed in these. Callers always deal in metres.
    Units units;

    /// A heading that a click folds. Returns whether its rows should be drawn.
    bool section(const char* title);
    /// Starts a row, and leaves the cursor where its control goes.
    static void label(const Caption& caption, Color color = theme::muted);
    static void readout(const Caption& caption, std::string_view value, Color color = theme::text);
    /// A button as wide as a control, in a row without a label.
    static bool button(const char* text);
    static std::optional<bool> check(const Caption& caption, bool value, const char* text = "");
    static std::optional<Color> color(const Caption& caption, Color value);

    template <class Choice>
    static std::optional<Choice> choice(const Caption& caption, Choice value,
                                        const std::vector<const char*>& labels) {
        label(caption);
        ImGui::PushID(caption.label);
        const std::optional<std::size_t> chosen = segmented(labels, static_cast<std::size_t>(value));
        ImGui::PopID();
        return chosen ? std::optional(static_cast<Choice>(*chosen)) : std::nullopt;
    }

    std::optional<double> slider(const Caption& caption, double value, const SliderScale& track,
                                 const Range& range);
    /// A slider with a text beside it instead of a box.
    static std::optional<double> track(const Caption& caption, double value, const SliderScale& scale,
                                       std::string_view text);
    std::optional<double> number(const Caption& caption, double value, std::string_view unit,
                                 const Range& range);
    /// A box for each letter of `axes`, taking the components in order.
    std::optional<Vec3> vector(const Caption& caption, Vec3 value, std::string_view axes, const Range& range);

    void complain(std::string text) const { complain_(std::move(text)); }

    /// Controls without a row.
    std::optional<std::string> textBox(const char* id, std::string text, float width, const char* hint = "");
    std::optional<double> numberBox(const char* name, double value, std::string_view unit, const Range& range,
                                    float width);

private:
    struct Typed {
        ImGuiID box;
        std::string text;
        /// The last frame in which the box was drawn.
        int frame;
    };

    std::function<void(std::string)> complain_;
    std::vector<std::string>& folded_;
    /// The text being typed, kept until applied. Dear ImGui forgets it once another box takes the focus.
    std::optional<Typed> typed_;
};

}  // namespace ropewalk
