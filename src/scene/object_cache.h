#pragma once

#include <unordered_map>

#include "scene/scene.h"

namespace ropewalk {

/// One value per object, made again only when the object has been replaced.
template <class Value>
class ObjectCache {
public:
    /// The reference lasts until this object's value is made again, or dropped.
    template <class Make>
    Value& get(const ObjectPtr& object, const Make& make) {
        Entry& entry = entries_[object->id];
        if (entry.source != object) {
            entry.value.emplace(make());
            entry.source = object;
        }
        return *entry.value;
    }

    /// The value last made for any state of the object, or null.
    const Value* latest(ObjectId id) const {
        const auto found = entries_.find(id);
        return found != entries_.end() && found->second.value ? &*found->second.value : nullptr;
    }

    /// Drops the values of objects that no scene or history holds any more.
    void prune() {
        std::erase_if(entries_, [](const auto& entry) { return entry.second.source.expired(); });
    }

private:
    /// Identifies an object without keeping it alive. While it lasts, no other object can get that identity.
    struct Source : std::weak_ptr<const Object> {
        using std::weak_ptr<const Object>::operator=;
        bool operator==(const ObjectPtr& object) const {
            return !owner_before(object) && !object.owner_before(*this);
        }
    };

    struct Entry {
        Source source;
        std::optional<Value> value;
    };

    std::unordered_map<ObjectId, Entry> entries_;
};

}  // namespace ropewalk
