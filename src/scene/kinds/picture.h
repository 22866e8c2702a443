#pragma once

#include "base/map_files.h"
#include "scene/kinds/traits.h"

namespace ropewalk {

/// Artwork to trace over.
struct Picture {
    /// The absolute path of an image or a Tiled map, or a built-in name.
    std::string path;
    Plane plane = Plane::XZ;
    Vec3 position{0};
    std::optional<double> width;
    double opacity = 1;
    /// Names the editor's record of a map's objects, as they were when the scene took them in.
    std::string baseline;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"path", "A PNG, a JPEG or a Tiled map to work over, relative to the scene", noRange,
                    KeyPresence::Required, Notation::Path},
              self.path...);
        visit(Field{"plane", "The ground, or the upright plane of a 2D game", noRange,
                    KeyPresence::AlwaysSaved},
              self.plane...);
        visit(Field{"position", "Its top left corner, or a map's origin", coordinateRange,
                    KeyPresence::AlwaysSaved},
              self.position...);
        visit(Field{"width", "In metres. By default its pixels have the scene's scale", sizeRange},
              self.width...);
        visit(Field{"opacity", "How strongly it shows", {0, 1}}, self.opacity...);
        visit(Field{.key = "baseline",
                    .description = "Lets the editor tell which of a map's objects have been edited in Tiled",
                    .since = 2},
              self.baseline...);
    }

    KindTraits traits() const {
        return {"image",         "Picture", Color::rgb(0xb9a2f0), plane,
                /*planar=*/true, path,      /*backdrop=*/true,    /*since=*/namesMap(path) ? 2 : 1};
    }

    bool operator==(const Picture&) const = default;
};

}  // namespace ropewalk
