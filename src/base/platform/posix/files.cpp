#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/platform/native.h"
#include "base/platform/platform.h"

namespace ropewalk {
namespace {

namespace fs = std::filesystem;

int descriptorOf(FileHandle file) {
    return static_cast<int>(file);
}

int openDescriptor(const Path& path, int flags, mode_t mode = 0) {
    return ::open(path.string().c_str(), flags | O_CLOEXEC, mode);
}

std::optional<struct stat> statusOf(const Path& path) {
    struct stat status {};
    return ::stat(path.string().c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

}  // namespace

std::string native::lastFailure() {
    return std::generic_category().message(errno);
}

FileHandle native::openForReading(const Path& path) {
    return openDescriptor(path, O_RDONLY);
}

FileHandle native::createLike(const Path& path, const Path& model) {
    const auto old = statusOf(model);
    const int descriptor = openDescriptor(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor >= 0 && old) {
        // Only root may give a file away, and some file systems have no modes; neither stops a save.
        [[maybe_unused]] const int owned = ::fchown(descriptor, old->st_uid, old->st_gid);
        ::fchmod(descriptor, old->st_mode & 07777U);
    }
    return descriptor;
}

FileHandle native::openLocked(const Path& path) {
    const int descriptor = openDescriptor(path, O_RDWR | O_CREAT, 0600);
    if (descriptor < 0 || ::flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
    ::close(descriptor);
    return noFile;
}

void native::close(FileHandle file) {
    ::close(descriptorOf(file));
}

std::size_t native::sizeOf(FileHandle file) {
    struct stat status {};
    const bool ordinary = ::fstat(descriptorOf(file), &status) == 0 && S_ISREG(status.st_mode);
    return ordinary ? static_cast<std::size_t>(status.st_size) : 0;
}

std::optional<std::size_t> native::read(FileHandle file, std::span<char> buffer) {
    for (;;) {
        const ssize_t count = ::read(descriptorOf(file), buffer.data(), buffer.size());
        if (count >= 0) return static_cast<std::size_t>(count);
        if (errno != EINTR) return {};
    }
}

bool native::writeAll(FileHandle file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptorOf(file), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool native::syncAndClose(FileHandle file) {
    const bool synced = ::fsync(descriptorOf(file)) == 0;
    return ::close(descriptorOf(file)) == 0 && synced;
}

Path native::followLinks(const Path& path) {
    fs::path end = path.string();
    std::error_code ignored;
    for (int hop = 0; hop < 40 && fs::is_symlink(end, ignored); ++hop)
        end = end.parent_path() / fs::read_symlink(end, ignored);
    return end.string();
}

bool native::mayWrite(const Path& existing) {
    return ::access(existing.string().c_str(), W_OK) == 0;
}

bool native::replace(const Path& from, const Path& to) {
    if (::rename(from.string().c_str(), to.string().c_str()) != 0) return false;
    if (const int folder = openDescriptor(to.parent() / ".", O_RDONLY); folder >= 0) syncAndClose(folder);
    return true;
}

bool native::makeFolder(const Path& folder) {
    return ::mkdir(folder.string().c_str(), 0777) == 0;
}

PathKind pathKind(const Path& path) {
    const auto status = statusOf(path);
    if (!status) return errno == ENOENT || errno == ENOTDIR ? PathKind::Missing : PathKind::Unreadable;
    if (S_ISREG(status->st_mode)) return PathKind::File;
    return S_ISDIR(status->st_mode) ? PathKind::Folder : PathKind::DeviceOrPipe;
}

FolderListing listFolder(const Path& folder) {
    FolderListing listing;
    std::error_code failure;
    for (fs::directory_iterator at(folder.string(), failure), end; at != end; at.increment(failure))
        listing.paths.emplace_back(at->path().string());
    if (failure) listing.failure = failure.message();
    return listing;
}

void removeFile(const Path& path) {
    ::unlink(path.string().c_str());
}

Path absolutePath(const Path& path) {
    std::error_code ignored;
    return fs::absolute(path.string(), ignored).string();
}

Path resolvedPath(const Path& path) {
    std::error_code failure;
    const Path resolved = fs::weakly_canonical(absolutePath(path).string(), failure).string();
    return failure ? absolutePath(path) : resolved;
}

std::string identityOf(const Path& path) {
    if (const auto status = statusOf(path)) return fmt::format("{}:{}", status->st_dev, status->st_ino);
    return resolvedPath(native::followLinks(path)).string();
}

std::string stampOf(const Path& path) {
    const auto status = statusOf(path);
    if (!status) return {};
#ifdef __APPLE__
    const timespec modified = status->st_mtimespec;
#else
    const timespec modified = status->st_mtim;
#endif
    return fmt::format("{} {} {}.{}", status->st_ino, status->st_size, modified.tv_sec, modified.tv_nsec);
}

}  // namespace ropewalk
