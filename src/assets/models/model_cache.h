#pragma once

#include <map>
#include <set>

#include "assets/models/model_asset.h"

namespace ropewalk {

/// Reads each model once. A source is a file's path or a built-in name. The models share one budget,
/// `limits::modelTriangles`, in the order in which they are read.
///
/// Copies share the models, and may be used on different threads.
class ModelCache {
public:
    /// For the window, which reads models behind a progress dialog and hands them to `put`.
    static ModelCache forWindow();

    /// Reads the model if need be. In the window's cache, one that has not been put has no asset and no
    /// problem.
    const LoadedModel& get(const std::string& source);
    /// The same with its normals, colours and textures.
    const LoadedModel& getWithAppearance(const std::string& source);
    bool has(const std::string& source) const { return entries_.contains(source); }
    /// Reads the models afresh, within the budget that the others leave.
    void read(const std::vector<std::string>& sources, const Progress& progress = {});
    void put(const std::string& source, LoadedModel model);
    void keepOnly(const std::set<std::string>& sources);
    /// The sources whose files have changed since they were read. It asks the disk.
    std::vector<std::string> outdated() const;
    /// Two caches of the same revision hold the same models.
    std::size_t revision() const { return revision_; }

private:
    std::map<std::string, std::shared_ptr<const LoadedModel>> entries_;
    std::size_t revision_ = 0;
    /// The sources that have been asked for with their appearance.
    std::set<std::string> shown_;
    bool forWindow_ = false;
};

}  // namespace ropewalk
