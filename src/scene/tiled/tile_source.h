#pragma once

#include <string>

#include "base/map_files.h"
#include "geometry/plane.h"
#include "scene/fields.h"

namespace ropewalk {

/// The layer of tiles that a collider was made of.
struct TileSource {
    /// The file's name, without its folder.
    std::string map;
    std::string layer;
    TileOutline outline = TileOutline::Whole;
    std::string fingerprint;
    Rings asMade;

    template <class Visit, class... Self>
    static void forEachField(Visit&& visit, Self&... self) {
        visit(Field{"map", "The name of the map's file"}, self.map...);
        visit(Field{"layer", "Its name in the map", noRange, KeyPresence::Required}, self.layer...);
        visit(Field{"outline", "Whole tiles, their collision shapes, or those and else the whole tile"},
              self.outline...);
        visit(Field{"fingerprint", "Of the tiles at the time, which tells when they have changed"},
              self.fingerprint...);
        visit(Field{"as_made",
                    "The tiles' outline at the time, in the map's pixels, which tells what has been edited",
                    {-1e18, 1e18}},
              self.asMade...);
    }

    bool operator==(const TileSource&) const = default;
};

}  // namespace ropewalk
