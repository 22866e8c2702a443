#include "render/painters/picture_painter.h"

#include <deque>

#include "render/gl/gl_state.h"
#include "render/gl/gpu_meshes.h"

namespace ropewalk {
namespace {

constexpr int pageSide = 256;
/// In view, and kept besides those. Each takes 256 KB, and a third more on the GPU.
constexpr std::size_t mostPagesInView = 400;
constexpr std::size_t sparePages = 100;

bool isOutOfView(const Camera& camera, const PlacedPicture& picture, const Rect& region) {
    const glm::dmat4 toClip = camera.clipFrom(camera.target());
    unsigned beyondAll = ~0U;
    for (const Vec2 corner : cornersOf(region)) {
        const glm::dvec4 clip = toClip * glm::dvec4(picture.positionOf(corner) - camera.target(), 1);
        beyondAll &= (clip.x < -clip.w ? 1U : 0U) | (clip.x > clip.w ? 2U : 0U) |
                     (clip.y < -clip.w ? 4U : 0U) | (clip.y > clip.w ? 8U : 0U) | (clip.w <= 0 ? 16U : 0U);
    }
    return beyondAll != 0;
}

Rect intersectionOf(const Rect& a, const Rect& b) {
    return {glm::max(a.min, b.min), glm::min(a.max, b.max)};
}

}  // namespace

void PicturePainter::draw(const Frame& frame) {
    using namespace std::chrono_literals;
    ++frame_;
    awaitsPages_ = false;
    deadline_ = std::chrono::steady_clock::now() + 150ms;
    for (const ObjectPtr& object : frame.objects) {
        const std::optional<PlacedPicture> picture = frame.scene[object].picture();
        if (!picture) continue;
        if (picture->map) {
            drawMap(frame, *picture);
            continue;
        }
        const Rect whole{Vec2(0), toPlane(picture->plane, picture->bounds.size()) * picture->pixelsPerMetre};
        drawSheet(frame, *picture, surfaces_.imageFor(frame, picture->source), whole, whole);
    }
    std::erase_if(maps_, [&](const auto& entry) { return entry.second.lastFrame != frame_; });
}

Rect PicturePainter::regionOf(const TileMap& map, PageKey key) {
    const double side = std::ldexp(pageSide, key.level);
    return {map.extent.min + Vec2(key.column, key.row) * side,
            map.extent.min + Vec2(key.column + 1, key.row + 1) * side};
}

std::vector<PicturePainter::PageKey> PicturePainter::pagesInView(const Frame& frame,
                                                                 const PlacedPicture& picture) {
    const Camera& camera = frame.camera;
    const TileMap& map = *picture.map;
    std::vector<PageKey> pages;
    if (camera.view() != View::Perspective &&
        std::abs(glm::dot(camera.forward(), normalOf(picture.plane))) < 0.5)
        return pages;
    const double longest = std::max({map.extent.size().x, map.extent.size().y, double{pageSide}});
    for (std::deque<PageKey> pending{{static_cast<int>(std::ceil(std::log2(longest / pageSide))), 0, 0}};
         !pending.empty(); pending.pop_front()) {
        const PageKey key = pending.front();
        const Rect region = intersectionOf(regionOf(map, key), map.extent);
        if (region.min.x >= region.max.x || region.min.y >= region.max.y ||
            isOutOfView(camera, picture, region))
            continue;
        const Vec3 nearest =
            picture.positionOf(glm::clamp(picture.pixelAt(camera.eye()), region.min, region.max));
        const double screenPixel = camera.metresPerPixel(nearest) * picture.pixelsPerMetre / frame.density;
        if (key.level == 0 || std::ldexp(1, key.level) <= 1.1 * screenPixel ||
            pages.size() + pending.size() > mostPagesInView) {
            pages.push_back(key);
            continue;
        }
        for (int quarter = 0; quarter < 4; ++quarter)
            pending.push_back({key.level - 1, 2 * key.column + quarter % 2, 2 * key.row + quarter / 2});
    }
    return pages;
}

void PicturePainter::drawMap(const Frame& frame, const PlacedPicture& picture) {
    const TileMap& map = *picture.map;
    PagedMap& paged = maps_.try_emplace(&map, PagedMap{MapRasterizer(picture.map)}).first->second;
    paged.lastFrame = frame_;
    ImageCache& images = frame.scene.evaluator.images;
    const auto isDecoded = [&](const std::string& image) { return images.getIfReady(image) != nullptr; };
    if (!frame.waitsForImages && paged.pages.empty() && !std::ranges::all_of(map.images, isDecoded)) {
        awaitsPages_ = true;
        return drawSheet(frame, picture, nullptr, map.extent, map.extent);
    }
    const std::vector<PageKey> inView = pagesInView(frame, picture);
    for (const PageKey key : inView) {
        const Rect region = regionOf(map, key);
        if (!paged.pages.contains(key) &&
            (frame.waitsForImages || std::chrono::steady_clock::now() < deadline_))
            paged.pages[key].pixels.image = std::make_shared<const Image>(
                paged.rasterizer.draw(region.min, glm::ivec2(pageSide), key.level, images));
        // Until there is time for it, a part of a coarser page stands in.
        PageKey shown = key;
        while (!paged.pages.contains(shown) && shown.level < key.level + 8)
            shown = {shown.level + 1, shown.column / 2, shown.row / 2};
        awaitsPages_ = awaitsPages_ || shown != key;
        const auto page = paged.pages.find(shown);
        if (page != paged.pages.end()) page->second.lastFrame = frame_;
        drawSheet(frame, picture,
                  page != paged.pages.end() ? surfaces_.uploaded(frame, &page->second.pixels) : nullptr,
                  regionOf(map, shown), intersectionOf(region, map.extent));
    }
    while (paged.pages.size() > inView.size() + sparePages)
        paged.pages.erase(std::ranges::min_element(paged.pages, {},
                                                   [](const auto& entry) { return entry.second.lastFrame; }));
}

void PicturePainter::drawSheet(const Frame& frame, const PlacedPicture& picture, const CachedImage* image,
                               const Rect& whole, const Rect& shown) {
    // Artwork is traced pixel by pixel, so it is magnified without blur.
    const auto sample = [image](GLint magnifying, GLint wrapping) {
        if (image == nullptr) return;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnifying);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrapping);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrapping);
    };
    // Until the image is ready, a faint rectangle is drawn instead.
    setVertexColor(Color::rgb(0xffffff).faded(image != nullptr ? picture.opacity : 0.08));
    // All pages are measured from one point near the view, so that their edges meet exactly.
    const Vec3 origin = glm::clamp(frame.camera.target(), picture.bounds.min, picture.bounds.max);
    surfaces_.use(frame.camera, origin, image).set("sunlit", 0.0).set("towardsEye", normalOf(picture.plane));
    sample(GL_NEAREST, GL_CLAMP_TO_EDGE);
    const Rect part{(shown.min - whole.min) / whole.size(), (shown.max - whole.min) / whole.size()};
    uploadSheet(picture.plane, picture.positionOf(shown.min) - origin, picture.positionOf(shown.max) - origin,
                part)
        .inOrder(GL_TRIANGLE_STRIP)
        .submit(stats_);
    sample(GL_LINEAR, GL_REPEAT);
}

}  // namespace ropewalk
