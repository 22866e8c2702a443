#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "assets/image.h"
#include "base/background_task.h"

namespace ropewalk {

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
/// Copies share the decoded pixels, and may be used on different threads.
class ImageCache {
public:
    /// Width and height. For a file without a readable header they are the checker's.
    std::pair<int, int> size(const std::string& source) { return entry(source).size; }
    /// Why `get` gives a checker, or nothing. An image of over 2,048² pixels is not decoded to find out, so
    /// only its header is checked until `get` has been called.
    std::string problem(const std::string& source);
    /// What cannot be loaded becomes the checker.
    const CachedImage& get(const std::string& source);
    /// For the window, which must not wait: null while another thread is decoding the image.
    const CachedImage* getIfReady(const std::string& source);

    /// Forgets all other files, and shares the budget among these in order. Returns the pixels of them all.
    std::size_t keepOnly(std::span<const std::string> sources);
    /// Forgets the files that have changed on disk since they were read.
    void refresh();

private:
    class Decoder;

    struct Entry {
        std::string stamp;
        std::pair<int, int> size;
        /// What it needs of the budget: none if it is built in or unreadable.
        std::size_t pixels = 0;
        /// Null if its header is unreadable or it is over the budget. `standIn` then says which.
        std::shared_ptr<Decoder> decoder;
        CachedImage standIn;
        /// The outcome of a trial decoding, whose pixels were not kept.
        std::optional<std::string> verifiedProblem;
    };

    Entry& entry(const std::string& source);
    static Entry readHeader(const std::string& source);
    void admit(const std::string& source, Entry& entry);

    std::map<std::string, Entry> entries_;
    std::size_t admittedPixels_ = 0;
    std::shared_ptr<BackgroundTask<void>> decoding_;
};

}  // namespace ropewalk
