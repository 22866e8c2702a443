#pragma once

#include "render/gl/gpu_model.h"
#include "render/painters/surface_painter.h"

namespace ropewalk {

/// Draws a frame's models, from buffers that last until the file is read again.
class ModelPainter {
public:
    ModelPainter(SurfacePainter& surfaces, const Lighting& lighting, DrawStats& stats)
        : surfaces_(surfaces), lighting_(lighting), stats_(stats) {}

    void prepare(const Frame& frame);
    bool hasOpaque() const;
    void drawCasters();
    /// Draws the meshes that hide what is behind them, or else those that can be seen through.
    void draw(const Frame& frame, bool opaque);

private:
    struct Upload {
        std::weak_ptr<const ModelAsset> asset;
        std::vector<GpuModelMesh> meshes;
    };
    struct Part {
        const GpuModelMesh* mesh;
        Color color;
        /// Null if it has none, or that is not ready.
        const CachedImage* texture;
        bool inView;
    };
    struct Item {
        PlacedModel model;
        /// The middle of its box, in the world.
        Vec3 origin;
        std::vector<Part> parts;
    };
    /// They are compiled for the first model, so that other scenes start sooner.
    struct Programs {
        Program lit{"model.vert", "light.frag", "model.frag"};
        Program caster{"model.vert", "caster.frag"};
    };

    SurfacePainter& surfaces_;
    const Lighting& lighting_;
    DrawStats& stats_;
    std::unique_ptr<Programs> programs_;
    std::map<const ModelAsset*, Upload> uploads_;
    std::vector<Item> items_;
};

}  // namespace ropewalk
