#include "scene/object_list.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace ropewalk {

ObjectList::ObjectList(std::span<const ObjectPtr> objects) {
    for (const ObjectPtr& object : objects) append(object);
}

std::optional<std::size_t> ObjectList::indexOf(ObjectId id) const {
    for (std::size_t i = 0; i < runs_.size(); ++i) {
        const Run& run = *runs_[i];
        if (id < run.least || id > run.most) continue;
        const auto found = std::ranges::find(run.objects, id, &Object::id);
        if (found != run.objects.end())
            return i * runLength + static_cast<std::size_t>(found - run.objects.begin());
    }
    return {};
}

std::vector<std::size_t> ObjectList::differences(const ObjectList& other) const {
    std::vector<std::size_t> indices;
    const auto [shorter, longer] = std::minmax({size(), other.size()});
    for (std::size_t run = 0; run * runLength < longer; ++run) {
        if (run * runLength < shorter && runs_[run] == other.runs_[run]) continue;
        for (std::size_t index = run * runLength; index < std::min(longer, (run + 1) * runLength); ++index) {
            if (index >= shorter || (*this)[index] != other[index]) indices.push_back(index);
        }
    }
    return indices;
}

void ObjectList::set(std::size_t index, ObjectPtr object) {
    std::shared_ptr<Run>& run = runs_[index / runLength];
    if (run.use_count() > 1) run = std::make_shared<Run>(*run);
    run->least = std::min(run->least, object->id);
    run->most = std::max(run->most, object->id);
    if (index % runLength == run->objects.size()) run->objects.emplace_back();
    run->objects[index % runLength] = std::move(object);
}

void ObjectList::append(ObjectPtr object) {
    const std::size_t index = size();
    if (index % runLength == 0) runs_.push_back(std::make_shared<Run>());
    set(index, std::move(object));
}

void ObjectList::truncate(std::size_t count) {
    if (count >= size()) return;
    const std::shared_ptr<const Run> cut = runs_[count / runLength];
    runs_.resize(count / runLength);
    for (std::size_t i = 0; i < count % runLength; ++i) append(cut->objects[i]);
}

}  // namespace ropewalk
