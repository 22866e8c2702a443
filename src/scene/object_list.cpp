#include "scene/object_list.h"

#include <bit>
#include <cassert>
#include <mutex>
#include <unordered_map>

namespace ropewalk {

/// Finds objects by one of their members, among the first `count` by hashing and among the rest one by one.
template <class Key>
class MemberIndex {
public:
    template <class Wanted>
    std::optional<std::size_t> find(const ObjectList& objects, std::size_t count, Key Object::*member,
                                    const Wanted& wanted) {
        // Several threads may read one scene.
        std::call_once(built_, [&] {
            indices_.reserve(count);
            for (std::size_t i = 0; i < count; ++i) indices_.try_emplace((*objects[i]).*member, i);
        });
        if (const auto found = indices_.find(Key(wanted)); found != indices_.end()) return found->second;
        for (std::size_t i = count; i < objects.size(); ++i) {
            if ((*objects[i]).*member == wanted) return i;
        }
        return {};
    }

private:
    std::once_flag built_;
    std::unordered_map<Key, std::size_t> indices_;
};

struct ObjectList::Lookup {
    std::size_t count = 0;
    MemberIndex<ObjectId> ids;
    MemberIndex<std::string> names;
};

void ObjectList::resetLookup() {
    lookup_ = std::make_shared<Lookup>();
    lookup_->count = size();
}

ObjectList::ObjectList(std::span<const ObjectPtr> objects) {
    for (const ObjectPtr& object : objects) append(object);
}

std::optional<std::size_t> ObjectList::indexOf(ObjectId id) const {
    // Ids rise along the list until the user reorders it, so a binary search nearly always finds it.
    if (empty() || id == 0) return {};
    std::size_t guess = 0;
    for (std::size_t step = std::bit_floor(size()); step > 0; step /= 2) {
        if (guess + step < size() && (*this)[guess + step]->id <= id) guess += step;
    }
    return (*this)[guess]->id == id ? guess : lookup_->ids.find(*this, lookup_->count, &Object::id, id);
}

std::optional<std::size_t> ObjectList::indexOf(std::string_view name) const {
    return empty() ? std::nullopt : lookup_->names.find(*this, lookup_->count, &Object::name, name);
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
    const bool appends = index % runLength == run->size();
    ObjectPtr& slot = appends ? run->emplace_back() : (*run)[index % runLength];
    const bool outdates =
        appends ? index % runLength == 0 : slot->id != object->id || slot->name != object->name;
    slot = std::move(object);
    if (outdates) resetLookup();
}

void ObjectList::truncate(std::size_t count) {
    if (count >= size()) return;
    const std::shared_ptr<const Run> cut = runs_[count / runLength];
    runs_.resize(count / runLength);
    for (std::size_t i = 0; i < count % runLength; ++i) append((*cut)[i]);
    resetLookup();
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
