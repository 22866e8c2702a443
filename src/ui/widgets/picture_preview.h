#pragma once

#include <optional>
#include <string>

#include "assets/image.h"
#include "base/tasks/background_task.h"
#include "geometry/bounds.h"
#include "render/panel_texture.h"

namespace ropewalk {

/// Shows a picture file and its size. It decodes one file at a time, on another thread.
class PicturePreview {
public:
    /// Paints into an area of the current window. An empty path shows a hint instead.
    void draw(const Path& file, const Rect& area);
    /// Whether a picture is on its way, so that the window must go on drawing.
    bool loading() const { return decoding_.has_value(); }

private:
    struct Decoded {
        /// Empty if there is nothing to show.
        Image thumbnail;
        std::string caption;
    };

    static Decoded decode(const Path& file, int side);
    void update(const Path& file, int side);

    /// The file that is shown, or being decoded.
    Path file_;
    std::optional<BackgroundTask<Decoded>> decoding_;
    std::optional<PanelTexture> texture_;
    Vec2 size_{0};
    std::string caption_;
};

}  // namespace ropewalk
