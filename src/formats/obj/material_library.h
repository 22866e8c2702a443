#pragma once

#include <map>

#include "formats/exporting/material.h"

namespace ropewalk {

/// The `.mtl` file beside an OBJ export, and its textures. They are all in one folder, which can be moved
/// whole.
class MaterialLibrary {
public:
    explicit MaterialLibrary(const ExportJob& job);

    /// It has no spaces, since an `mtllib` statement takes a list of names.
    const std::string& fileName() const { return fileName_; }
    /// The material's name in the library. It is added, and named after `owner`, unless an equal one has
    /// been.
    const std::string& materialFor(Material material, const std::string& owner);
    void finish();

private:
    enum class Map { Color, Alpha };

    /// Writes a map of the material as a PNG unless that has been done, and returns the file's name.
    const std::string& mapFile(Map map, const Material& material);

    const ExportJob& job_;
    std::string fileName_;
    TextSink out_;
    std::string statements_;
    std::map<Material, std::string> materials_;
    std::map<std::pair<Map, Material>, std::string> mapFiles_;
    NameAllocator mapNames_;
    std::size_t mapPixels_ = 0;
};

}  // namespace ropewalk
