#include "scene/object_list.h"

#include <bit>
#include <cassert>

namespace ropewalk {

ObjectList::ObjectList(std::span<const ObjectPtr> objects) {
    for (const ObjectPtr& object : objects) append(object);
}

std::optional<std::size_t> ObjectList::indexOf(ObjectId id) const {
    // Ids rise along the list until the user reorders it, so a binary search nearly always finds it.
    std::size_t guess = 0;
    for (std::size_t step = std::bit_floor(size()); step > 0; step /= 2) {
        if (guess + step < size() && (*this)[guess + step]->id <= id) guess += step;
    }
    if (!empty() && (*this)[guess]->id == id) return guess;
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
    assert(index <= size());
    if (index == runs_.size() * runLength) runs_.push_back(std::make_shared<Run>());
    std::shared_ptr<Run>& run = runs_[index / runLength];
    if (run.use_count() > 1) run = std::make_shared<Run>(*run);
    run->least = std::min(run->least, object->id);
    run->most = std::max(run->most, object->id);
    if (index % runLength == run->objects.size()) run->objects.emplace_back();
    run->objects[index % runLength] = std::move(object);
}

void ObjectList::truncate(std::size_t count) {
    if (count >= size()) return;
    const std::shared_ptr<const Run> cut = runs_[count / runLength];
    runs_.resize(count / runLength);
    for (std::size_t i = 0; i < count % runLength; ++i) append(cut->objects[i]);
}

void FilteredIndices::update(const ObjectList& objects, const std::function<bool(const Object&)>& passes) {
    const std::vector<std::size_t> changed = objects.differences(objects_);
    if (changed.empty()) return;
    objects_ = objects;
    std::erase_if(indices_, [&](std::size_t index) { return std::ranges::binary_search(changed, index); });
    const std::ptrdiff_t kept = std::ssize(indices_);
    std::ranges::copy_if(changed, std::back_inserter(indices_), [&](std::size_t index) {
        return index < objects.size() && passes(*objects[index]);
    });
    std::ranges::inplace_merge(indices_, indices_.begin() + kept);
}

}  // namespace ropewalk
