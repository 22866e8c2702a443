#pragma once

#include <set>
#include <string>
#include <vector>

#include "scene/hierarchy.h"

namespace ropewalk {

/// Where rows that are dropped in the outliner go; see `moveInTree`.
struct TreePosition {
    ObjectId group = 0;
    ObjectId before = 0;
};

/// The rows of the outliner: the tree without the members of folded groups, or else what matches a filter,
/// under its groups. They are listed again only when the tree, the folding or the matches have changed.
class OutlinerRows {
public:
    void update(const Scene& scene, const std::string& filter);
    const std::vector<TreeNode>& rows() const { return rows_; }
    std::optional<std::size_t> rowOf(const Scene& scene, ObjectId id) const;

    bool isFolded(ObjectId group) const { return folded_.contains(group); }
    void setFolded(ObjectId group, bool folded);
    /// Unfolds the groups around an object.
    void reveal(const Scene& scene, const Object& object);

    /// The position in the gap above a row, or below the last. Where groups end there, `depth` chooses among
    /// them.
    TreePosition positionAbove(const Scene& scene, std::size_t row, std::size_t& depth) const;

private:
    bool isOutdated(const Scene& scene) const;

    std::vector<TreeNode> rows_;
    std::set<ObjectId> folded_;
    /// What the rows were listed for.
    ObjectList objects_;
    std::string filter_;
    bool foldingChanged_ = false;
};

}  // namespace ropewalk
