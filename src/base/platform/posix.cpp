#include "base/platform/platform.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/limits.h"

namespace ropewalk {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t chunkBytes = 1U << 16U;

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

/// Where a chain of symbolic links ends, even if no file is there yet.
Path followLinks(Path path) {
    std::error_code ignored;
    for (int hop = 0; hop < 40 && fs::is_symlink(path, ignored); ++hop) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

Path userFolder(const char* variable, const char* inHome) {
    const Path given = environmentVariable(variable);
    return (given.is_absolute() ? given : homeFolder() / inHome) / "ropewalk";
}

void syncFolder(const Path& folder) {
    const int descriptor = ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}

}  // namespace

InputFile::InputFile(const Path& path)
    : name_(path.string()), descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) throw Error("{}: cannot be opened: {}", name_, std::strerror(errno));
    if (struct stat status{}; ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode))
        size_ = static_cast<std::size_t>(status.st_size);
}

InputFile::~InputFile() {
    if (descriptor_ != STDIN_FILENO) ::close(descriptor_);
}

std::size_t InputFile::read(std::span<char> buffer) {
    for (;;) {
        const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
        if (count >= 0) {
            done_ += static_cast<std::size_t>(count);
            if (limited_) requireWithinLimit();
            return static_cast<std::size_t>(count);
        }
        if (errno != EINTR) throw Error("{}: cannot be read: {}", name_, std::strerror(errno));
    }
}

void InputFile::requireWithinLimit() {
    limited_ = true;
    if (std::max(size_, done_) > limits::fileBytes)
        throw Error("{}: the file is larger than the limit of {} MB", name_, limits::fileMegabytes);
}

std::string readFile(const Path& path) {
    InputFile file(path);
    file.requireWithinLimit();
    std::string bytes;
    bytes.reserve(file.size());
    std::string chunk(chunkBytes, '\0');
    while (const std::size_t count = file.read(chunk)) bytes.append(chunk, 0, count);
    return bytes;
}

AtomicFileWriter::AtomicFileWriter(const Path& path) : name_(path.string()), target_(followLinks(path)) {
    struct stat old {};
    const bool replacing = ::stat(target_.c_str(), &old) == 0;
    if (!replacing && errno != ENOENT) fail();
    if (replacing && !S_ISREG(old.st_mode)) {
        throw Error("{}: cannot be written: it is a {}", name_,
                    S_ISDIR(old.st_mode) ? "folder" : "device or pipe");
    }
    if (replacing && ::access(target_.c_str(), W_OK) != 0) fail();

    static std::atomic<unsigned> attempts = 0;
    while (descriptor_ < 0) {
        temporary_ = target_.parent_path() / fmt::format(".ropewalk-{}-{}.tmp", ::getpid(), attempts++);
        descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor_ < 0 && errno == ENOENT) {
            throw Error("{}: cannot be written: the folder {} does not exist", name_,
                        target_.parent_path().string());
        }
        if (descriptor_ < 0 && errno != EEXIST) fail();
    }
    if (replacing) {
        // Only root may give a file away, and some file systems have no modes; neither stops a save.
        [[maybe_unused]] const int owned = ::fchown(descriptor_, old.st_uid, old.st_gid);
        ::fchmod(descriptor_, old.st_mode & 07777U);
    }
}

AtomicFileWriter::~AtomicFileWriter() {
    if (descriptor_ >= 0) ::close(descriptor_);
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void AtomicFileWriter::write(std::string_view bytes) {
    if (buffer_.size() + bytes.size() > chunkBytes) drain();
    if (bytes.size() <= chunkBytes) {
        buffer_ += bytes;
    } else if (!writeAll(descriptor_, bytes)) {
        fail();
    }
}

void AtomicFileWriter::drain() {
    if (!writeAll(descriptor_, buffer_)) fail();
    buffer_.clear();
}

void AtomicFileWriter::flush() {
    if (descriptor_ < 0) return;
    drain();
    if (::fsync(descriptor_) != 0 || ::close(std::exchange(descriptor_, -1)) != 0) fail();
}

void AtomicFileWriter::commit() {
    flush();
    if (::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
    temporary_.clear();
    syncFolder(target_.parent_path());
}

void AtomicFileWriter::fail() const {
    throw Error("{}: cannot be written: {}", name_, std::strerror(errno));
}

void writeFile(const Path& path, std::string_view bytes) {
    AtomicFileWriter file(path);
    file.write(bytes);
    file.commit();
}

PathKind pathKind(const Path& path) {
    std::error_code ignored;
    switch (fs::status(path, ignored).type()) {
        case fs::file_type::not_found: return PathKind::Missing;
        case fs::file_type::none: return PathKind::Unreadable;
        case fs::file_type::regular: return PathKind::File;
        case fs::file_type::directory: return PathKind::Folder;
        default: return PathKind::DeviceOrPipe;
    }
}

FolderListing listFolder(const Path& folder) {
    FolderListing listing;
    for (fs::directory_iterator at(folder, listing.failure), end; at != end; at.increment(listing.failure))
        listing.paths.push_back(at->path());
    return listing;
}

void createFolders(const Path& folder) {
    std::error_code ignored;
    fs::create_directories(folder, ignored);
}

void removeFile(const Path& path) {
    ::unlink(path.c_str());
}

Path absolutePath(const Path& path) {
    std::error_code ignored;
    return fs::absolute(path, ignored);
}

Path resolvedPath(const Path& path) {
    std::error_code failure;
    const Path resolved = fs::weakly_canonical(absolutePath(path), failure);
    return failure ? absolutePath(path) : resolved;
}

std::string identityOf(const Path& path) {
    if (struct stat status{}; ::stat(path.c_str(), &status) == 0)
        return fmt::format("{}:{}", status.st_dev, status.st_ino);
    return resolvedPath(followLinks(path)).string();
}

bool sameFile(const Path& a, const Path& b) {
    return !a.empty() && !b.empty() && identityOf(a) == identityOf(b);
}

void writeOutput(std::string_view bytes) {
    if (!writeAll(STDOUT_FILENO, bytes)) {
        throw Error("standard output: cannot be written: {}", std::strerror(errno));
    }
}

void writeError(std::string_view bytes) {
    writeAll(STDERR_FILENO, bytes);
}

void surviveFailedWrites() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool errorsGoToTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

std::string environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

Path fallbackFontFile() {
    return "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf";
}

Path homeFolder() {
    return environmentVariable("HOME").empty() ? "/" : environmentVariable("HOME");
}

Path configFolder() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

Path stateFolder() {
    return userFolder("XDG_STATE_HOME", ".local/state");
}

std::string stampOf(const Path& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) return {};
    return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec);
}

FileLock::FileLock(const Path& path)
    : descriptor_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)),
      held_(::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) {}

FileLock::~FileLock() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

}  // namespace ropewalk
