#pragma once

#include <string>
#include <unordered_map>

#include "base/platform/platform.h"
#include "scene/scene.h"

namespace ropewalk {

/// The files that a scene reads, which nothing that is made from it may replace.
class InputFiles {
public:
    /// Its pictures and textures, and its own file unless `scenePath` is empty.
    InputFiles(const Scene& scene, const Path& scenePath);

    /// A path that leads to one of them, by whatever name or link, is an `Error`.
    void forbidWriting(const Path& path) const;

private:
    /// What each is to the scene, by `identityOf`.
    std::unordered_map<std::string, std::string> roles_;
};

}  // namespace ropewalk
