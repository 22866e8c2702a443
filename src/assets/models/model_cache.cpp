#include "assets/models/model_cache.h"

namespace ropewalk {
namespace {

std::size_t newRevision() {
    static std::atomic<std::size_t> last = 0;
    return ++last;
}

}  // namespace

ModelCache ModelCache::forWindow() {
    ModelCache cache;
    cache.forWindow_ = true;
    return cache;
}

const LoadedModel& ModelCache::get(const std::string& source) {
    static const LoadedModel awaited;
    if (!has(source) && forWindow_) return awaited;
    if (!has(source)) read({source});
    return *entries_.at(source);
}

const LoadedModel& ModelCache::getWithAppearance(const std::string& source) {
    if (!forWindow_ && shown_.insert(source).second) read({source});
    return get(source);
}

void ModelCache::read(const std::vector<std::string>& sources, const Progress& progress) {
    const auto count = static_cast<double>(sources.size());
    for (double done = 0; const std::string& source : sources) {
        ModelOptions options{.appearance = forWindow_ || shown_.contains(source)};
        for (const auto& [other, model] : entries_) {
            if (other != source && model->asset)
                options.mostTriangles -= std::min(options.mostTriangles, model->asset->soup.triangleCount());
        }
        put(source, readModel(source, options, progress.part(done / count, (done + 1) / count)));
        ++done;
    }
}

void ModelCache::put(const std::string& source, LoadedModel model) {
    model.serial = revision_ = newRevision();
    entries_[source] = std::make_shared<const LoadedModel>(std::move(model));
}

void ModelCache::keepOnly(const std::set<std::string>& sources) {
    if (std::erase_if(entries_, [&](const auto& entry) { return !sources.contains(entry.first); }) > 0)
        revision_ = newRevision();
}

std::vector<std::string> ModelCache::outdated() const {
    std::vector<std::string> sources;
    for (const auto& [source, model] : entries_) {
        if (model->changedOnDisk()) sources.push_back(source);
    }
    return sources;
}

}  // namespace ropewalk
