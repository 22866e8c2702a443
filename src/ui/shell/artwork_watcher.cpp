#include "ui/shell/artwork_watcher.h"

#include "assets/maps/tile_map.h"

namespace ropewalk {

void ArtworkWatcher::refresh() {
    ImageCache& images = editor_.workspace().evaluator.images;
    const bool mapChanged = images.hasOutdatedMap();
    images.refresh();
    if (!mapChanged) return;
    compared_ = editor_.workspace().evaluated().maps();
    comparison_ = std::make_unique<BackgroundTask<Warnings>>(
        [baselines = baselines_, scene = editor_.document().snapshot()](const Progress& /*progress*/) {
            return baselines.noticesFor(*scene);
        });
    // This reads it again, so that it is still watched even while it is hidden.
    images.keepOnly(imagesOf(editor_.scene().objects.all()));
    validator_.checkAgain();
    restartColliderPreview();
}

void ArtworkWatcher::update() {
    if (editor_.workspace().evaluator.images.hasOutdatedMap()) refresh();
    if (!comparison_ || !comparison_->endsWithin(std::chrono::milliseconds(0))) return;
    const auto finished = std::move(comparison_);
    // After an update from the map, or in another document, it would be old news.
    if (std::exchange(compared_, {}) == editor_.workspace().evaluated().maps())
        services_.notices.warn(finished->take());
}

/// The colliders that are being shown are those of the old tiles.
void ArtworkWatcher::restartColliderPreview() {
    const ShapePreview* preview = editor_.shapePreview();
    if (preview == nullptr || preview->kind() != ShapeOperation::TileColliders) return;
    services_.actions.later([this, options = preview->options(), map = preview->sources()[0]] {
        editor_.cancelShapePreview();
        editor_.beginShapePreview(ShapeOperation::TileColliders);
        if (options.layer < editor_.workspace().evaluate(map).picture()->map->layers.size())
            editor_.shapePreview()->tune(options);
    });
}

}  // namespace ropewalk
