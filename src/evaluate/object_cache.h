#pragma once

#include <array>
#include <memory>
#include <unordered_map>

#include "scene/object.h"

namespace ropewalk {

/// A weak identity for one state of an object, or for none. No later state can compare equal to it.
class WeakObjectPtr {
public:
    WeakObjectPtr(const ObjectPtr& object = nullptr) : object_(object) {}

    bool expired() const { return object_.expired(); }
    bool is(const auto& object) const {
        return !object_.owner_before(object) && !object.owner_before(object_);
    }
    bool operator==(const WeakObjectPtr& other) const { return is(other.object_); }

private:
    std::weak_ptr<const Object> object_;
};

/// One value per object, made again only when the object has been replaced. It keeps two states of each, so
/// that a preview and the object behind it do not evict each other.
template <class Value>
class ObjectCache {
public:
    /// The reference lasts until a value is made for another state of this object, or the cache is pruned.
    template <class Make>
    Value& get(const ObjectPtr& object, const Make& make) {
        auto& [latest, older] = entries_[object->id];
        if (!latest.state.is(object) && (older.state.is(object) || !latest.state.expired()))
            std::swap(latest, older);
        if (!latest.state.is(object)) {
            latest = {object, std::make_unique<Value>(make())};
            ++made_;
        }
        return *latest.value;
    }

    void erase(ObjectId id) { entries_.erase(id); }

    /// Frees the values of objects that no scene or history holds. That visits every entry, so it waits until
    /// enough values have been made to amortise the cost.
    void prune() {
        if (made_ * 16 < entries_.size()) return;
        made_ = 0;
        for (auto& [id, states] : entries_) {
            if (states[1].state.expired()) states[1] = {};
        }
        std::erase_if(entries_, [](const auto& entry) {
            return entry.second[0].state.expired() && !entry.second[1].value;
        });
    }

private:
    struct Entry {
        WeakObjectPtr state;
        std::unique_ptr<Value> value;
    };

    std::unordered_map<ObjectId, std::array<Entry, 2>> entries_;
    std::size_t made_ = 0;
};

}  // namespace ropewalk
