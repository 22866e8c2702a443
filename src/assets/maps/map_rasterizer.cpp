#include "assets/maps/map_rasterizer.h"

#include <cstring>

namespace ropewalk {
namespace {

using Pixel = glm::vec<4, std::uint8_t>;

/// A rectangle of pixels to draw from.
struct PixelSource {
    const std::uint8_t* first;
    std::size_t rowBytes;
    glm::ivec2 size;
    std::optional<Color> transparent;

    Pixel at(int x, int y) const {
        const std::uint8_t* bytes =
            first + static_cast<std::size_t>(y) * rowBytes + 4 * static_cast<std::size_t>(x);
        const bool hidden = transparent && transparent->opaque() == Color{bytes[0], bytes[1], bytes[2]};
        return {bytes[0], bytes[1], bytes[2], hidden ? 0 : bytes[3]};
    }
};

PixelSource pixelsOf(const Tile& tile, const Image& image) {
    return {&image.pixels[image.offsetOf(tile.corner.x, tile.corner.y)], image.offsetOf(0, 1), tile.size,
            tile.transparent};
}

/// Lays one pixel over another. Both have straight alpha.
void blendOver(Pixel upper, std::uint8_t* lower) {
    if (upper.a == 0) return;
    if (upper.a < 255 && lower[3] > 0) {
        const int own = upper.a * 255;
        const int through = lower[3] * (255 - upper.a);
        for (int i = 0; i < 3; ++i)
            upper[i] = static_cast<std::uint8_t>((upper[i] * own + lower[i] * through + (own + through) / 2) /
                                                 (own + through));
        upper.a = static_cast<std::uint8_t>((own + through + 127) / 255);
    }
    std::memcpy(lower, &upper, 4);
}

}  // namespace

/// One call of `draw`.
class MapRasterizer::Canvas {
public:
    Canvas(MapRasterizer& owner, ImageCache& images, Vec2 corner, glm::ivec2 size, int level)
        : owner_(owner),
          map_(*owner.map_),
          images_(images),
          sources_(map_.images.size()),
          step_(std::ldexp(1, level)),
          region_{corner, corner + Vec2(size) * step_},
          picture_{size.x, size.y} {
        picture_.pixels.resize(picture_.offsetOf(0, size.y));
        workLeft_ = 100 * picture_.pixels.size();
    }

    Image run() {
        for (const ArtLayer& layer : map_.layers) {
            if (!layer.visible || layer.tint.a == 0) continue;
            if (!layer.grid.runs.empty()) drawGrid(layer);
            for (const Sprite& sprite : layer.sprites) {
                if (glm::any(layer.repeats) || sprite.bounds.overlaps(region_))
                    drawTile(sprite.tile, sprite.placement, sprite.bounds,
                             layer.tint * glm::vec4(1, 1, 1, sprite.opacity), layer.repeats);
            }
        }
        return std::move(picture_);
    }

private:
    void drawGrid(const ArtLayer& layer) {
        const auto cellAt = [&](Vec2 point) {
            return glm::ivec2(glm::clamp(glm::floor((point - layer.offset) / map_.cellSize), -1e9, 1e9));
        };
        const glm::ivec2 low = cellAt(region_.min - map_.cellReach.max);
        const glm::ivec2 high = cellAt(region_.max - map_.cellReach.min);
        std::vector<TileGrid::Run> runs;
        for (const TileGrid::Run& run : layer.grid.rows(low.y, high.y)) {
            const int from = std::max(run.start.x, low.x);
            const int to = std::min(run.start.x + run.length - 1, high.x);
            if (from <= to)
                runs.push_back({{from, run.start.y},
                                to - from + 1,
                                run.first + static_cast<std::uint32_t>(from - run.start.x)});
        }
        const glm::ivec2 way(map_.drawsBackwards.x ? -1 : 1, map_.drawsBackwards.y ? -1 : 1);
        std::ranges::sort(runs, {}, [&](const TileGrid::Run& run) {
            return std::pair(way.y * run.start.y, way.x * run.start.x);
        });
        for (const TileGrid::Run& run : runs) {
            for (int i = 0; i < run.length; ++i) {
                const int column = way.x > 0 ? i : run.length - 1 - i;
                const std::uint32_t cell = layer.grid.cells[run.first + static_cast<std::size_t>(column)];
                const Vec2 corner = layer.offset + Vec2(run.start + glm::ivec2(column, 0)) * map_.cellSize;
                // From afar, most cells lie between the centres of the picture's pixels.
                if (cell == 0 || pixelsIn({corner + map_.cellReach.min, corner + map_.cellReach.max}).empty())
                    continue;
                TilePlacement placement = map_.placementInCell(cell);
                placement[2] += corner;
                drawTile(cell & cells::indexBits, placement,
                         map_.tiles[cell & cells::indexBits].boundsAt(placement), layer.tint);
            }
        }
    }

    /// The first and the last of the picture's pixels whose centres are in a box.
    Rect pixelsIn(const Rect& box) const {
        const Rect found{glm::max(glm::floor((box.min - region_.min) / step_ - 0.5) + 1.0, 0.0),
                         glm::min(glm::floor((box.max - region_.min) / step_ - 0.5),
                                  Vec2(picture_.width - 1, picture_.height - 1))};
        return found.min.y > found.max.y ? Rect() : found;
    }

    /// The pixels to draw a tile from, given how many of its own lie across each of the picture's.
    PixelSource sourceOf(std::uint32_t index, double reduction) {
        static constexpr std::array<std::uint8_t, 4> standIn{0x9a, 0x8c, 0xb8, 0xa0};
        const Tile& tile = map_.tiles[index];
        if (tile.image && sources_[*tile.image] == nullptr)
            sources_[*tile.image] = &images_.get(map_.images[*tile.image]);
        const CachedImage* cached = tile.image ? sources_[*tile.image] : nullptr;
        // The file may have changed since the map was read.
        if (cached == nullptr || !cached->problem.empty() ||
            tile.corner.x + tile.size.x > cached->image->width ||
            tile.corner.y + tile.size.y > cached->image->height)
            return {standIn.data(), 0, {1, 1}};
        if (reduction < 2) return pixelsOf(tile, *cached->image);
        const int level = std::min(std::ilogb(reduction), std::ilogb(2 * std::max(tile.size.x, tile.size.y)));
        const Image& small = owner_.reduced(index, level, *cached->image);
        return {small.pixels.data(), small.offsetOf(0, 1), {small.width, small.height}};
    }

    void drawTile(std::uint32_t index, const TilePlacement& placement, Rect bounds, glm::vec4 tint,
                  glm::bvec2 repeats = {false, false}) {
        bounds = {glm::mix(bounds.min, map_.extent.min, repeats),
                  glm::mix(bounds.max, map_.extent.max, repeats)};
        const Rect covered = pixelsIn(bounds);
        const glm::dmat2 linear(placement[0], placement[1]);
        const double area = std::abs(glm::determinant(linear));
        if (covered.empty() || !(area > 1e-12) || workLeft_ == 0) return;
        workLeft_ -=
            std::min(workLeft_, static_cast<std::size_t>((covered.size().x + 1) * (covered.size().y + 1)));
        const PixelSource source = sourceOf(index, step_ / std::sqrt(area));
        const Vec2 size(source.size);
        const Vec2 shrink = size / Vec2(map_.tiles[index].size);
        const glm::dmat2 toSource = glm::dmat2(shrink.x, 0, 0, shrink.y) * glm::inverse(linear);
        const Vec2 across = toSource[0] * step_;
        const bool tinted = tint != glm::vec4(1);
        const glm::ivec2 first(covered.min);
        const glm::ivec2 last(covered.max);
        for (int y = first.y; y <= last.y; ++y) {
            // A centre that is exactly on an edge belongs to the pixel above it and to its left.
            Vec2 next = toSource * (region_.min + (Vec2(first.x, y) + (0.5 - 1e-6)) * step_ - placement[2]);
            std::uint8_t* out = &picture_.pixels[picture_.offsetOf(first.x, y)];
            for (int x = first.x; x <= last.x; ++x, next += across, out += 4) {
                const Vec2 at = glm::any(repeats) ? glm::mod(next, size) : next;
                if (at.x < 0 || at.y < 0 || at.x >= size.x || at.y >= size.y) continue;
                const Pixel pixel = source.at(static_cast<int>(at.x), static_cast<int>(at.y));
                blendOver(tinted ? Pixel(glm::vec4(pixel) * tint + 0.5F) : pixel, out);
            }
        }
    }

    MapRasterizer& owner_;
    const TileMap& map_;
    ImageCache& images_;
    /// Those of the map's images that have been needed.
    std::vector<const CachedImage*> sources_;
    /// The map's pixels across each of the picture's.
    double step_;
    Rect region_;
    Image picture_;
    /// How many more pixels may be drawn. What lies over 400 full layers is left out, and cannot hang the
    /// window.
    std::size_t workLeft_;
};

Image MapRasterizer::draw(Vec2 corner, glm::ivec2 size, int level, ImageCache& images) {
    return Canvas(*this, images, corner, size, level).run();
}

const Image& MapRasterizer::reduced(std::uint32_t tile, int level, const Image& source) {
    const std::size_t key = 32 * std::size_t{tile} + static_cast<std::size_t>(level);
    if (const auto known = reduced_.find(key); known != reduced_.end()) return known->second;
    // Tiles may overlap in their image, so that their copies need a limit of their own.
    constexpr std::size_t mostBytes = 400'000'000;
    if (reducedBytes_ > mostBytes) {
        reduced_.clear();
        reducedBytes_ = 0;
    }
    const PixelSource full = pixelsOf(map_->tiles[tile], source);
    const glm::ivec2 size = glm::max(full.size >> level, 1);
    Image& small = reduced_[key] = {size.x, size.y};
    small.pixels.reserve(small.offsetOf(0, size.y));
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::ivec2 from = glm::ivec2(x, y) * full.size / size;
            const glm::ivec2 to = glm::ivec2(x + 1, y + 1) * full.size / size;
            glm::dvec4 sum(0);
            for (int row = from.y; row < to.y; ++row) {
                for (int column = from.x; column < to.x; ++column) {
                    const glm::dvec4 pixel(full.at(column, row));
                    sum += glm::dvec4(Vec3(pixel), 1) * pixel.a;
                }
            }
            const Pixel mean(
                glm::dvec4(Vec3(sum) / std::max(sum.a, 1.0), sum.a / ((to.x - from.x) * (to.y - from.y))) +
                0.5);
            small.pixels.insert(small.pixels.end(), {mean.r, mean.g, mean.b, mean.a});
        }
    }
    reducedBytes_ += small.pixels.size();
    return small;
}

}  // namespace ropewalk
