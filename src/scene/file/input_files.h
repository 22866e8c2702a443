#pragma once

#include <string>
#include <unordered_map>

#include "base/platform/platform.h"
#include "scene/scene.h"

namespace ropewalk {

/// The files that a scene reads, which no save or export may overwrite.
class InputFiles {
public:
    /// Its pictures, textures, models and class file, and its own file unless `scenePath` is empty.
    InputFiles(const Scene& scene, const Path& scenePath);

    /// Adds a file that is read on behalf of one of them. `role` is for the message.
    void add(const Path& path, const std::string& role) { roles_.try_emplace(identityOf(path), role); }
    /// Lets a file be written after all.
    void remove(const Path& path) { roles_.erase(identityOf(path)); }
    /// A path that leads to one of them, by whatever name or link, is an `Error`.
    void forbidWriting(const Path& path) const;

private:
    /// Each file's role in the scene, for the message, keyed by `identityOf`.
    std::unordered_map<std::string, std::string> roles_;
};

}  // namespace ropewalk
