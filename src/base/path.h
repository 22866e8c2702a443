#pragma once

#include <compare>
#include <concepts>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace ropewalk {

/// A file's path as UTF-8 text, in this system's syntax. No method touches the disk.
///
/// `std::filesystem::path` will not do: MinGW's garbles text beyond ASCII, and takes `\\server\share` for a
/// relative path.
class Path {
public:
    Path() = default;
    Path(std::string text) : text_(std::move(text)) {}
    Path(std::string_view text) : text_(text) {}
    Path(const char* text) : text_(text) {}
    /// To and from the standard type, by way of UTF-8.
    Path(const std::same_as<std::filesystem::path> auto& path) {
        const std::u8string text = path.u8string();
        text_.assign(text.begin(), text.end());
    }
    operator std::filesystem::path() const { return std::u8string(text_.begin(), text_.end()); }

    std::string string() const { return text_; }
    operator std::string() const { return text_; }
    /// With forward slashes, as a scene file holds it.
    std::string portableString() const;
    bool empty() const { return text_.empty(); }
    bool isAbsolute() const;

    /// Empty for a root, and after a final separator.
    std::string filename() const;
    /// The file name before its last dot, and the rest. A dot at the start belongs to the stem.
    std::string stem() const;
    std::string extension() const;
    Path withExtension(std::string_view extension) const;
    /// Empty for a bare name. A root is its own parent.
    Path parent() const;

    /// Without "." and "name/..", and with this system's separator. "/a/../../b" keeps its extra "..", so
    /// that `relativeTo` gives a relative path back unchanged even if it climbs above the root.
    Path normal() const;
    /// This path relative to `folder`, or as it is if it is on another drive or share. Both must be absolute.
    Path relativeTo(const Path& folder) const;

    /// Joins two paths. If the second is absolute, it is the result.
    friend Path operator/(const Path& folder, const Path& rest);
    /// Appends to the last name.
    friend Path operator+(const Path& path, std::string_view ending) {
        return path.text_ + std::string(ending);
    }

    /// These compare the text, on Windows in any ASCII letter case. `sameFile` asks the disk.
    bool operator==(const Path& other) const { return comparedText() == other.comparedText(); }
    std::strong_ordering operator<=>(const Path& other) const {
        return comparedText() <=> other.comparedText();
    }

private:
    std::string comparedText() const;

    std::string text_;
};

/// Whether the text starts like "C:/" or "C:\", on whichever system.
bool startsWithDrive(std::string_view text);

}  // namespace ropewalk
