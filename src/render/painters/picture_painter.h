#pragma once

#include <chrono>

#include "assets/maps/map_rasterizer.h"
#include "render/painters/surface_painter.h"

namespace ropewalk {

/// Draws images and maps. A map is drawn in square pages, each rasterized when it comes into view and at the
/// level of detail that it is seen at, so a frame costs the same however large the map is.
class PicturePainter {
public:
    PicturePainter(SurfacePainter& surfaces, DrawStats& stats) : surfaces_(surfaces), stats_(stats) {}

    void draw(const Frame& frame);
    /// Whether a page was left out of the last frame, or shown coarsely, for lack of time.
    bool awaitsPages() const { return awaitsPages_; }

private:
    /// A page of level n covers four of level n - 1. Pages are counted from the top left of the map's extent.
    struct PageKey {
        int level;
        int column;
        int row;

        auto operator<=>(const PageKey&) const = default;
    };
    struct Page {
        CachedImage pixels;
        std::size_t lastFrame = 0;
    };
    struct PagedMap {
        MapRasterizer rasterizer;
        std::map<PageKey, Page> pages;
        std::size_t lastFrame = 0;
    };

    static Rect regionOf(const TileMap& map, PageKey key);
    static std::vector<PageKey> pagesInView(const Frame& frame, const PlacedPicture& picture);
    void drawMap(const Frame& frame, const PlacedPicture& picture);
    /// Draws the `shown` part of an image that covers `whole`. Both are in the picture's pixels.
    void drawSheet(const Frame& frame, const PlacedPicture& picture, const CachedImage* image,
                   const Rect& whole, const Rect& shown);

    SurfacePainter& surfaces_;
    DrawStats& stats_;
    std::map<const TileMap*, PagedMap> maps_;
    std::size_t frame_ = 0;
    std::chrono::steady_clock::time_point deadline_;
    bool awaitsPages_ = false;
};

}  // namespace ropewalk
