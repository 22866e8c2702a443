#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/path.h"

namespace ropewalk {

// Files, streams and the process. The folder of each system implements what `files.cpp` does not.

/// An open file: a descriptor, or a handle on Windows.
using FileHandle = std::intptr_t;
inline constexpr FileHandle noFile = -1;

/// A file, a pipe or standard input, read piece by piece.
class InputFile {
public:
    explicit InputFile(const Path& path);
    static InputFile standardInput() { return {}; }
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    /// Fills as much of `buffer` as is ready, waiting for at least one byte. Returns 0 at the end.
    std::size_t read(std::span<char> buffer);
    /// Refuses a file that is past the size limit: now if its size is known, and otherwise as it is read.
    void requireWithinLimit();
    /// Zero for a pipe.
    std::size_t size() const { return size_; }
    double shareRead() const {
        return size_ == 0 ? 0 : static_cast<double>(done_) / static_cast<double>(size_);
    }
    const std::string& name() const { return name_; }

private:
    InputFile();

    std::string name_;
    FileHandle handle_;
    std::size_t size_ = 0;
    std::size_t done_ = 0;
    bool limited_ = false;
};

/// Reads a whole file. A file past the size limit is an `Error`.
std::string readFile(const Path& path);

/// Replaces a file all at once or not at all: the bytes go to a new file beside the target, which `commit`
/// renames over it. The target keeps its permissions, and a symbolic link is followed.
class AtomicFileWriter {
public:
    explicit AtomicFileWriter(const Path& path);
    AtomicFileWriter(const AtomicFileWriter&) = delete;
    AtomicFileWriter& operator=(const AtomicFileWriter&) = delete;
    ~AtomicFileWriter();

    void write(std::string_view bytes);
    /// Syncs the new bytes to disk. Flush all files that belong together before committing any.
    void flush();
    void commit();
    /// Where the new bytes can be read between `flush` and `commit`.
    const Path& temporary() const { return temporary_; }

private:
    void drain();
    [[noreturn]] void fail() const;

    std::string name_;
    Path target_;
    Path temporary_;
    std::string buffer_;
    FileHandle handle_ = noFile;
};

/// Replaces the file with `bytes`, through an `AtomicFileWriter`.
void writeFile(const Path& path, std::string_view bytes);

enum class PathKind { Missing, Unreadable, File, Folder, DeviceOrPipe };
PathKind pathKind(const Path& path);

struct FolderListing {
    /// Unsorted.
    std::vector<Path> paths;
    /// Why it cannot be listed, or empty.
    std::string failure;
};
FolderListing listFolder(const Path& folder);

/// Makes one folder. Failure is an `Error`.
void createFolder(const Path& folder);
/// These two ignore failure: a later write or read reports it.
void createFolders(const Path& folder);
void removeFile(const Path& path);

/// Relative to the working folder. Symbolic links are left as they are.
Path absolutePath(const Path& path);
/// The absolute path with its symbolic links resolved, as far as it exists. Windows leaves links as they are,
/// since there ".." never follows one.
Path resolvedPath(const Path& path);

/// Text that is equal for all the paths that lead to one file, which need not exist yet.
std::string identityOf(const Path& path);
/// Whether two paths lead to one file, which need not exist yet.
bool sameFile(const Path& a, const Path& b);

/// Writes to standard output at once. A closed pipe or a full disk is an `Error`.
void writeOutput(std::string_view bytes);

void writeError(std::string_view bytes);

/// Call it first. It turns off SIGPIPE, SIGXFSZ and Windows' "insert a disk" box, so that the call fails
/// instead.
void prepareProcess();
/// The arguments after the program's name, in UTF-8.
std::vector<std::string> programArguments(int argc, const char* const* argv);

enum class ErrorStream { Terminal, Redirected, Missing };
/// It is missing in a windowed program that Windows started from an icon.
ErrorStream errorStream();

/// Empty if it is not set.
std::string environmentVariable(const char* name);
Path homeFolder();
/// The program's own folders for settings and for recovery files. They may not exist yet.
Path configFolder();
Path stateFolder();

/// Text that changes when the file does: its size, its modification time and the like. Empty if there is no
/// file.
std::string stampOf(const Path& path);

/// An exclusive lock on a file, held until this object is destroyed or its process ends. The file may be
/// removed meanwhile.
class FileLock {
public:
    /// Creates the file if need be.
    explicit FileLock(const Path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// False if the file is already locked.
    bool held() const { return handle_ != noFile; }

private:
    FileHandle handle_;
};

}  // namespace ropewalk
