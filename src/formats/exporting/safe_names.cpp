#include "formats/exporting/safe_names.h"
#include <unordered_set>

namespace ropewalk {

SafeNames::SafeNames(const std::vector<ObjectPtr>& objects,
                     const std::function<std::string(const std::string&)>& clean) {
    std::unordered_set<std::string> taken;
    std::map<std::string, ObjectId> changed;
    for (const ObjectPtr& object : objects) {
        if (clean(object->name) == object->name) {
            taken.insert(names_[object->id] = object->name);
        } else {
            changed[object->name] = object->id;
        }
    }
    std::unordered_map<std::string, int> lastNumber;
    for (const auto& [original, id] : changed) {
        const std::string stem = clean(original);
        std::string name = stem;
        while (!taken.insert(name).second) name = stem + '_' + std::to_string(++lastNumber[stem] + 1);
        names_[id] = name;
    }
}

}  // namespace ropewalk
