#include "scene/file/input_files.h"

#include "base/embedded.h"
#include "base/error.h"
#include "base/text.h"

namespace ropewalk {

InputFiles::InputFiles(const Scene& scene, const Path& scenePath) {
    if (!scenePath.empty()) roles_[identityOf(scenePath)] = "the scene itself";
    if (const std::string& file = scene.settings.classes.file; !file.empty())
        add(file, "the scene's class file");
    std::unordered_set<std::string_view> seen;
    for (const ObjectPtr& object : scene.objects) {
        const KindTraits traits = traitsOf(object->shape);
        const auto addSource = [&](std::string_view source, const char* role) {
            if (!source.empty() && !isBuiltin(source) && seen.insert(source).second)
                add(source, role + inQuotes(object->name));
        };
        addSource(traits.image, traits.backdrop ? "the scene's picture " : "the texture of ");
        for (const std::string_view model : traits.models)
            addSource(model, traits.backdrop ? "the scene's model " : "a prop of ");
    }
}

void InputFiles::forbidWriting(const Path& path) const {
    if (const auto found = roles_.find(identityOf(path)); found != roles_.end())
        throw Error("{}: is {}; write to another file", path.string(), found->second);
}

}  // namespace ropewalk
