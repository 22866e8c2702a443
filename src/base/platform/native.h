#pragma once

#include <optional>

#include "base/platform/platform.h"

// The system calls that `files.cpp` is built on. After one has failed, `lastFailure` says why.
namespace ropewalk::native {

std::string lastFailure();

FileHandle standardInput();
FileHandle standardOutput();
FileHandle standardError();

FileHandle openForReading(const Path& path);
/// Fails if the file exists. It gets the permissions of `model`, if that exists.
FileHandle createLike(const Path& path, const Path& model);
/// Creates the file if need be, and fails if it is locked already.
FileHandle openLocked(const Path& path);
void close(FileHandle file);

/// Zero for anything but an ordinary file.
std::size_t sizeOf(FileHandle file);
/// Returns the number of bytes read, which is 0 at the end of the file. Empty on failure.
std::optional<std::size_t> read(FileHandle file, std::span<char> buffer);
bool writeAll(FileHandle file, std::string_view bytes);
/// The file is closed even if this fails.
bool syncAndClose(FileHandle file);

/// Where a chain of symbolic links ends.
Path followLinks(const Path& path);
bool mayWrite(const Path& existing);
/// Renames `from` over `to` in one step, and syncs that to disk.
bool replace(const Path& from, const Path& to);
bool makeFolder(const Path& folder);

}  // namespace ropewalk::native
