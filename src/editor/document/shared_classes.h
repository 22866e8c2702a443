#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "base/error.h"
#include "scene/scene.h"

namespace ropewalk {

/// Keeps a scene's classes in step with the file that it shares with other scenes. Where both have changed,
/// a class that was edited here wins, and any other is the file's.
class SharedClasses {
public:
    /// Records what a file held when it was read or written. What differs from that has been edited here.
    void noteStored(const ClassTable& classes) { stored_[classes.file] = classes; }
    ClassTable stored(const std::string& file) const;

    /// Writes the edited classes into the file, if there are any.
    void save(const Scene& scene);
    /// Reads the file if it has changed, and records what others have done to it.
    void reload(const std::string& file, Warnings& warnings);

    /// How many such changes there have been.
    std::size_t changeCount() const { return changes_.size(); }
    /// Applies them to a scene that has seen only the first `seen`, such as one from the history.
    void catchUp(Scene& scene, std::size_t seen) const;

private:
    /// By the file's path.
    std::map<std::string, ClassTable> stored_;
    std::map<std::string, std::string> stamps_;
    /// A file's classes before and after.
    std::vector<std::pair<ClassTable, ClassTable>> changes_;
};

}  // namespace ropewalk
