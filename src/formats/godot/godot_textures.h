#pragma once

#include <map>

#include "formats/exporting/export_job.h"
#include "formats/godot/godot_scene.h"

namespace ropewalk {

/// Adds a texture to a Godot 4 scene, and returns its reference. `levels` is the image and any mipmaps.
std::string addPortableTexture(GodotScene& scene, const std::vector<Image>& levels);

/// Stores each texture once in the scene itself, with mipmaps. A file beside the scene would have neither
/// mipmaps nor repeats until the user had changed its import settings.
class GodotTextures {
public:
    GodotTextures(const ExportJob& job, GodotScene& scene) : job_(job), scene_(scene) {}

    /// The settings that make a `Line2D` tile the texture as the stroke does.
    std::string settingsFor(const std::string& source, const Stroke& stroke);

private:
    struct Texture {
        std::string reference;
        /// Its length along the line over its size across.
        double aspect = 1;
    };

    Texture addTexture(const Image& source);
    const std::string& scalingMaterial(Vec2 scale);

    const ExportJob& job_;
    GodotScene& scene_;
    std::map<std::string, Texture> textures_;
    std::string shader_;
    /// By the text of their scale.
    std::map<std::string, std::string> materials_;
};

}  // namespace ropewalk
