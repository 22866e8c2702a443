#include "ui/widgets/picture_preview.h"

#include "assets/thumbnail.h"
#include "base/error.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {

PicturePreview::Decoded PicturePreview::decode(const Path& file, int side) try {
    // One click must not cost a gigabyte.
    constexpr double mostPixels = 8192.0 * 8192;
    const auto [width, height] = readImageSize(file);
    const std::string size = fmt::format("{} × {} pixels", width, height);
    if (static_cast<double>(width) * height > mostPixels) return {{}, size + "\nToo large to preview"};
    return {thumbnailOf(readImage(file), side), size};
} catch (const std::exception&) {
    return {{}, "This picture cannot be read"};
}

void PicturePreview::update(const Path& file, int side) {
    if (decoding_ && decoding_->endsWithin({})) {
        const Decoded decoded = decoding_->take();
        decoding_.reset();
        caption_ = decoded.caption;
        size_ = {decoded.thumbnail.width, decoded.thumbnail.height};
        if (!decoded.thumbnail.pixels.empty()) texture_.emplace(decoded.thumbnail);
    }
    if (decoding_ || file == file_) return;
    file_ = file;
    texture_.reset();
    caption_.clear();
    if (!file.empty())
        decoding_.emplace([file, side](const Progress& /*progress*/) { return decode(file, side); });
}

void PicturePreview::draw(const Path& file, const Rect& area) {
    const double captionHeight = scaled(28);
    const Vec2 room = area.size() - Vec2(scaled(20), scaled(20) + captionHeight);
    update(file, std::max(1, static_cast<int>(std::min(room.x, room.y))));
    paintRect(area, theme::field, 6);
    const std::string caption = file_.empty() ? "Select a picture to see it"
                                : loading()   ? "Reading…"
                                              : caption_;
    const Vec2 picture = texture_ ? size_ : Vec2(0);
    const Vec2 corner = glm::round(area.centre() - (picture + Vec2(0, captionHeight)) / 2.0);
    if (texture_) paintTexture({corner, corner + picture}, texture_->name());
    paintText(
        glm::round(Vec2(area.centre().x - measureText(caption).x / 2, corner.y + picture.y + scaled(8))),
        caption, file_.empty() ? theme::faint : theme::muted);
}

}  // namespace ropewalk
