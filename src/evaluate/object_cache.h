#pragma once

#include <array>
#include <memory>
#include <unordered_map>

#include "scene/scene.h"

namespace ropewalk {

/// One value per object, made again only when the object has been replaced. It keeps two states of each, so
/// that a preview and the object behind it do not push each other out.
template <class Value>
class ObjectCache {
public:
    /// The reference lasts until a value is made for another state of this object, or the cache is pruned.
    template <class Make>
    Value& get(const ObjectPtr& object, const Make& make) {
        States& states = entries_[object->id];
        if (states[0].source != object && (states[1].source == object || !states[0].source.expired()))
            std::swap(states[0], states[1]);
        if (states[0].source != object) {
            states[0].value = std::make_unique<Value>(make());
            states[0].source = object;
            ++made_;
        }
        return *states[0].value;
    }

    /// Null unless the value has been made.
    const Value* find(const ObjectPtr& object) const {
        const auto found = entries_.find(object->id);
        if (found == entries_.end()) return nullptr;
        for (const State& state : found->second) {
            if (state.source == object) return state.value.get();
        }
        return nullptr;
    }

    /// Drops the values of objects that no scene or history holds any more. It looks at all of them, and so
    /// only does once the values made since the last time have paid for that.
    void prune() {
        if (made_ * 16 < entries_.size()) return;
        made_ = 0;
        for (auto& [id, states] : entries_) {
            if (states[1].source.expired()) states[1] = {};
        }
        std::erase_if(entries_, [](const auto& entry) {
            return entry.second[0].source.expired() && !entry.second[1].value;
        });
    }

private:
    /// Identifies an object without keeping it alive. While it lasts, no other object can get that identity.
    struct Source : std::weak_ptr<const Object> {
        using std::weak_ptr<const Object>::operator=;
        bool operator==(const ObjectPtr& object) const {
            return !owner_before(object) && !object.owner_before(*this);
        }
    };
    struct State {
        Source source;
        std::unique_ptr<Value> value;
    };
    /// The one last asked for comes first.
    using States = std::array<State, 2>;

    std::unordered_map<ObjectId, States> entries_;
    std::size_t made_ = 0;
};

}  // namespace ropewalk
