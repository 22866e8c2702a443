#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "assets/image.h"
#include "base/tasks/background_task.h"

namespace ropewalk {

struct LoadedMap;

struct CachedImage {
    std::shared_ptr<const Image> image;
    bool opaque = true;
    /// Why the image is a checker instead of what was asked for; empty if all went well.
    std::string problem;
};

/// Reads each image's header once, and decodes it only when its pixels are asked for. A source is a file's
/// path or a built-in name. The files share one budget, `limits::imagePixels`, in the order in which they are
/// first named; one that does not fit is never decoded.
///
/// A source may also be a Tiled map. That is read whole when it is first named, and its images join the
/// others.
///
/// Copies share the decoded pixels, and may be used on different threads.
class ImageCache {
public:
    /// Width and height. For a file without a readable header they are the checker's.
    std::pair<int, int> size(const std::string& source) { return entry(source).size; }
    /// Why `get` returns a checker, or empty. For an image of over 2,048² pixels, only the header is checked
    /// until `get` has been called.
    std::string problem(const std::string& source);
    /// Returns the checker if loading fails.
    const CachedImage& get(const std::string& source);
    /// A `get` for the UI thread: returns null while another thread decodes the image.
    const CachedImage* getIfReady(const std::string& source);

    /// The source must be one that `namesMap`.
    const LoadedMap& map(const std::string& source);
    /// Whether a map, or a file that one names, has changed since it was read. It asks the disk.
    bool hasOutdatedMap() const;
    bool hasMaps() const { return !maps_.empty(); }

    /// Evicts all other files and gives the budget to these, in order. Returns their total pixel count.
    std::size_t keepOnly(std::span<const std::string> sources);
    /// Evicts the files that have changed on disk since they were read.
    void refresh();

private:
    class Decoder;

    struct Entry {
        std::string stamp;
        std::pair<int, int> size;
        /// Its cost against the budget: 0 if built in or unreadable.
        std::size_t pixels = 0;
        /// Null if the header is unreadable or the image is over budget; `fallback` says which.
        std::shared_ptr<Decoder> decoder;
        CachedImage fallback;
        /// The error from a trial decode whose pixels were discarded.
        std::optional<std::string> verifiedProblem;
    };

    Entry& entry(const std::string& source);
    static Entry readHeader(const std::string& source);
    void admit(const std::string& source, Entry& entry);

    std::map<std::string, Entry> entries_;
    std::map<std::string, std::shared_ptr<const LoadedMap>> maps_;
    std::size_t admittedPixels_ = 0;
    std::shared_ptr<BackgroundTask<void>> decoding_;
};

}  // namespace ropewalk
