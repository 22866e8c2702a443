#pragma once

#include <optional>
#include <string>

#include "base/error.h"
#include "scene/scene.h"

namespace ropewalk {

/// Keeps a scene's classes in step with the file that it shares with other scenes. Where both have changed,
/// a class that was edited here wins, and any other is the file's.
class SharedClasses {
public:
    /// Records what the file held when it was read.
    void noteRead(ClassTable classes) { read_ = std::move(classes); }

    bool wasRead(std::string_view className) const { return read_.find(className).get() != nullptr; }

    /// Writes the edited classes into the file, if there are any.
    void save(const Scene& scene);
    /// If the file has changed since the last call, returns the classes that the scene should now have.
    std::optional<ClassTable> reload(const Scene& scene, Warnings& warnings);

private:
    ClassTable merged(const Scene& scene, ClassTable stored) const;

    ClassTable read_;
    std::string stamp_;
};

}  // namespace ropewalk
