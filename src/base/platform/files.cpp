#include <algorithm>
#include <random>
#include <utility>

#include "base/error.h"
#include "base/limits.h"
#include "base/platform/native.h"
#include "base/platform/platform.h"

namespace ropewalk {
namespace {

constexpr std::size_t chunkBytes = 1U << 16U;

}  // namespace

InputFile::InputFile() : name_("standard input"), handle_(native::standardInput()) {}

InputFile::InputFile(const Path& path) : name_(path.string()), handle_(native::openForReading(path)) {
    if (handle_ == noFile) throw Error("{}: cannot be opened: {}", name_, native::lastFailure());
    size_ = native::sizeOf(handle_);
}

InputFile::~InputFile() {
    if (handle_ != native::standardInput()) native::close(handle_);
}

std::size_t InputFile::read(std::span<char> buffer) {
    const std::optional<std::size_t> count = native::read(handle_, buffer);
    if (!count) throw Error("{}: cannot be read: {}", name_, native::lastFailure());
    done_ += *count;
    if (limited_) requireWithinLimit();
    return *count;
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

AtomicFileWriter::AtomicFileWriter(const Path& path)
    : name_(path.string()), target_(native::followLinks(path)) {
    const PathKind old = pathKind(target_);
    if (old == PathKind::Folder || old == PathKind::DeviceOrPipe)
        throw Error("{}: cannot be written: it is a {}", name_,
                    old == PathKind::Folder ? "folder" : "device or pipe");
    if (old != PathKind::Missing && !native::mayWrite(target_)) fail();
    const Path folder = target_.parent();
    if (!folder.empty() && pathKind(folder) == PathKind::Missing)
        throw Error("{}: cannot be written: the folder {} does not exist", name_, folder.string());

    std::random_device random;
    temporary_ = folder / fmt::format(".ropewalk-{:08x}{:08x}.tmp", random(), random());
    handle_ = native::createLike(temporary_, target_);
    if (handle_ == noFile) fail();
}

AtomicFileWriter::~AtomicFileWriter() {
    if (handle_ != noFile) native::close(handle_);
    if (!temporary_.empty()) removeFile(temporary_);
}

void AtomicFileWriter::write(std::string_view bytes) {
    if (buffer_.size() + bytes.size() > chunkBytes) drain();
    if (bytes.size() <= chunkBytes) {
        buffer_ += bytes;
    } else if (!native::writeAll(handle_, bytes)) {
        fail();
    }
}

void AtomicFileWriter::drain() {
    if (!native::writeAll(handle_, buffer_)) fail();
    buffer_.clear();
}

void AtomicFileWriter::flush() {
    if (handle_ == noFile) return;
    drain();
    if (!native::syncAndClose(std::exchange(handle_, noFile))) fail();
}

void AtomicFileWriter::commit() {
    flush();
    if (!native::replace(temporary_, target_)) fail();
    temporary_ = {};
}

void AtomicFileWriter::fail() const {
    throw Error("{}: cannot be written: {}", name_, native::lastFailure());
}

void writeFile(const Path& path, std::string_view bytes) {
    AtomicFileWriter file(path);
    file.write(bytes);
    file.commit();
}

void createFolder(const Path& folder) {
    if (native::makeFolder(folder)) return;
    const std::string cause = native::lastFailure();
    throw Error("{}: cannot be made: {}", folder.string(), cause);
}

void createFolders(const Path& folder) {
    if (folder == folder.parent() || pathKind(folder) != PathKind::Missing) return;
    createFolders(folder.parent());
    native::makeFolder(folder);
}

bool sameFile(const Path& a, const Path& b) {
    return !a.empty() && !b.empty() && identityOf(a) == identityOf(b);
}

void writeOutput(std::string_view bytes) {
    if (!native::writeAll(native::standardOutput(), bytes))
        throw Error("standard output: cannot be written: {}", native::lastFailure());
}

void writeError(std::string_view bytes) {
    native::writeAll(native::standardError(), bytes);
}

FileLock::FileLock(const Path& path) : handle_(native::openLocked(path)) {}

FileLock::~FileLock() {
    if (held()) native::close(handle_);
}

}  // namespace ropewalk
