#include "editor/document/outliner_rows.h"

#include <algorithm>

#include "editor/edits/organising/properties.h"

namespace ropewalk {

bool OutlinerRows::isOutdated(const Scene& scene) const {
    return foldingChanged_ || scene.objects.size() != objects_.size() ||
           std::ranges::any_of(scene.objects.differences(objects_), [&](std::size_t index) {
               const Object& old = *objects_[index];
               const Object& now = *scene.objects[index];
               return old.id != now.id || old.parent != now.parent ||
                      (!filter_.empty() && matchesFilter(old, filter_) != matchesFilter(now, filter_));
           });
}

void OutlinerRows::update(const Scene& scene, const std::string& filter) {
    const bool outdated = filter != filter_ || isOutdated(scene);
    objects_ = scene.objects;
    if (!outdated) return;
    filter_ = filter;
    foldingChanged_ = false;
    rows_.clear();
    const std::vector<TreeNode> tree = treeOf(scene);
    // With a filter: the groups around the present node that have no row yet.
    std::vector<TreeNode> waiting;
    for (std::size_t i = 0; i < tree.size(); ++i) {
        const Object& object = *scene.objects[tree[i].index];
        while (!waiting.empty() && waiting.back().depth >= tree[i].depth) waiting.pop_back();
        waiting.push_back(tree[i]);
        if (!filter.empty() && !matchesFilter(object, filter)) continue;
        rows_.insert(rows_.end(), waiting.begin(), waiting.end());
        waiting.clear();
        if (filter.empty() && isFolded(object.id)) i += tree[i].descendants;
    }
}

std::optional<std::size_t> OutlinerRows::rowOf(const Scene& scene, ObjectId id) const {
    const auto found = std::ranges::find(rows_, scene.objects.indexOf(id), &TreeNode::index);
    return found == rows_.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - rows_.begin()));
}

void OutlinerRows::setFolded(ObjectId group, bool folded) {
    if (folded ? folded_.insert(group).second : folded_.erase(group) > 0) foldingChanged_ = true;
}

void OutlinerRows::reveal(const Scene& scene, const Object& object) {
    for (const Object* group = scene.parentOf(object); group != nullptr; group = scene.parentOf(*group))
        setFolded(group->id, false);
}

TreePosition OutlinerRows::positionAbove(const Scene& scene, std::size_t row, std::size_t& depth) const {
    const std::size_t below = row < rows_.size() ? rows_[row].depth : 0;
    depth = row == 0 ? 0 : std::clamp(depth, below, std::max(below, rows_[row - 1].depth));
    if (depth == below && row < rows_.size()) {
        const Object& next = *scene.objects[rows_[row].index];
        return {next.parent.id, next.id};
    }
    if (row == 0) return {};
    const Object* last = scene.objects[rows_[row - 1].index].get();
    for (std::size_t level = rows_[row - 1].depth; level > depth; --level) last = scene.parentOf(*last);
    return {last->parent.id, 0};
}

}  // namespace ropewalk
