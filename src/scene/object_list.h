#pragma once

#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "scene/object.h"

namespace ropewalk {

/// A scene's objects in order. Copies share them in runs of 128, so it is cheap to copy a long list, to
/// change one object in it, and to find what differs between two copies.
class ObjectList {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = ObjectPtr;
        using difference_type = std::ptrdiff_t;
        using pointer = const ObjectPtr*;
        using reference = const ObjectPtr&;

        const ObjectList* list = nullptr;
        std::size_t index = 0;

        reference operator*() const { return (*list)[index]; }
        Iterator& operator++() {
            ++index;
            return *this;
        }
        Iterator operator++(int) { return {list, index++}; }
        bool operator==(const Iterator&) const = default;
    };

    ObjectList() = default;
    explicit ObjectList(std::span<const ObjectPtr> objects);

    std::size_t size() const {
        return runs_.empty() ? 0 : (runs_.size() - 1) * runLength + runs_.back()->size();
    }
    bool empty() const { return runs_.empty(); }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }
    const ObjectPtr& operator[](std::size_t index) const {
        return (*runs_[index / runLength])[index % runLength];
    }
    const ObjectPtr& at(std::size_t index) const {
        return runs_.at(index / runLength)->at(index % runLength);
    }
    std::vector<ObjectPtr> all() const { return {begin(), end()}; }
    std::optional<std::size_t> indexOf(ObjectId id) const;
    std::optional<std::size_t> indexOf(std::string_view name) const;
    /// The indices at which the two lists hold different pointers, or only one holds any.
    std::vector<std::size_t> differences(const ObjectList& other) const;

    /// An index just past the end appends.
    void set(std::size_t index, ObjectPtr object);
    void append(ObjectPtr object) { set(size(), std::move(object)); }
    /// Drops all but the first `count`.
    void truncate(std::size_t count);

private:
    static constexpr std::size_t runLength = 128;

    using Run = std::vector<ObjectPtr>;
    /// Hash tables over the first objects of the list, each built when it is first needed. Copies of the list
    /// share them until an id or a name changes.
    struct Lookup;

    void resetLookup();

    std::vector<std::shared_ptr<Run>> runs_;
    std::shared_ptr<Lookup> lookup_;
};

/// The indices of the objects that pass a test, in order. An update costs only what has changed in the list.
class FilteredIndices {
public:
    /// The test must be the same at every call.
    void update(const ObjectList& objects, const std::function<bool(const Object&)>& passes);
    const std::vector<std::size_t>& indices() const { return indices_; }
    /// Of the list that it last saw, and still holds.
    std::size_t objectCount() const { return objects_.size(); }

private:
    ObjectList objects_;
    std::vector<std::size_t> indices_;
};

}  // namespace ropewalk
