#include "base/path.h"

#include <algorithm>
#include <span>
#include <vector>

#include "base/system.h"
#include "base/text.h"

namespace ropewalk {
namespace {

/// The first is the one that this system writes.
constexpr std::string_view separators = onWindows ? "\\/" : "/";

bool isSeparator(char letter) {
    return separators.find(letter) != std::string_view::npos;
}

bool startsWithDriveLetter(std::string_view text) {
    return text.size() >= 2 && text[1] == ':' &&
           ((text[0] >= 'A' && text[0] <= 'Z') || (text[0] >= 'a' && text[0] <= 'z'));
}

bool startsWithServer(std::string_view text) {
    return text.size() > 2 && isSeparator(text[0]) && isSeparator(text[1]) && !isSeparator(text[2]);
}

/// The start of a path that ".." cannot leave: "/", "C:\" or "\\server\share\". On other systems a share's
/// root is "//", which keeps a path that was saved on Windows apart from this system's own.
std::string_view rootOf(std::string_view text) {
    if (startsWithServer(text)) {
        if (!onWindows) return text.substr(0, 2);
        const std::size_t share = text.find_first_of(separators, 2);
        const std::size_t end = share == text.npos ? share : text.find_first_of(separators, share + 1);
        return end == text.npos ? text : text.substr(0, end + 1);
    }
    const std::size_t drive = onWindows && startsWithDriveLetter(text) ? 2 : 0;
    return text.substr(0, drive < text.size() && isSeparator(text[drive]) ? drive + 1 : drive);
}

/// The root with this system's separators. A share's always ends in one.
std::string normalRootOf(std::string_view text) {
    std::string root(rootOf(text));
    std::ranges::replace_if(root, isSeparator, separators[0]);
    if (startsWithServer(root) && !isSeparator(root.back())) root += separators[0];
    return root;
}

/// The names after the root, with "." and "name/.." taken out.
std::vector<std::string_view> normalNamesOf(std::string_view text) {
    std::vector<std::string_view> names;
    for (std::size_t start = rootOf(text).size(); start < text.size();) {
        const std::string_view name = text.substr(start, text.find_first_of(separators, start) - start);
        start += name.size() + 1;
        if (name == ".." && !names.empty() && names.back() != "..") {
            names.pop_back();
        } else if (!name.empty() && name != ".") {
            names.push_back(name);
        }
    }
    return names;
}

std::string joinedNames(std::string text, std::span<const std::string_view> names) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) text += separators[0];
        text += names[i];
    }
    return text.empty() ? "." : text;
}

bool sameName(std::string_view a, std::string_view b) {
    return onWindows ? equalIgnoringCase(a, b) : a == b;
}

}  // namespace

bool startsWithDrive(std::string_view text) {
    return startsWithDriveLetter(text) && text.size() > 2 && (text[2] == '/' || text[2] == '\\');
}

std::string Path::portableString() const {
    std::string text = text_;
    std::ranges::replace_if(text, isSeparator, '/');
    return text;
}

std::string Path::comparedText() const {
    return onWindows ? lowerCase(portableString()) : text_;
}

bool Path::isAbsolute() const {
    return onWindows ? startsWithDrive(text_) || startsWithServer(text_) : text_.starts_with('/');
}

std::string Path::filename() const {
    return text_.substr(std::max(rootOf(text_).size(), text_.find_last_of(separators) + 1));
}

std::string Path::stem() const {
    const std::string name = filename();
    return name.substr(0, name.size() - extension().size());
}

std::string Path::extension() const {
    const std::string name = filename();
    const std::size_t dot = name.rfind('.');
    return dot == 0 || dot == std::string::npos || name == ".." ? "" : name.substr(dot);
}

Path Path::withExtension(std::string_view extension) const {
    return Path(text_.substr(0, text_.size() - this->extension().size())) + extension;
}

Path Path::parent() const {
    std::size_t end = text_.size() - filename().size();
    while (end > rootOf(text_).size() && isSeparator(text_[end - 1])) --end;
    return text_.substr(0, end);
}

Path Path::normal() const {
    if (empty()) return {};
    const std::vector<std::string_view> names = normalNamesOf(text_);
    std::string text = joinedNames(normalRootOf(text_), names);
    if (!names.empty() && isSeparator(text_.back())) text += separators[0];
    return text;
}

Path Path::relativeTo(const Path& folder) const {
    if (!sameName(normalRootOf(text_), normalRootOf(folder.text_))) return *this;
    const std::vector<std::string_view> own = normalNamesOf(text_);
    const std::vector<std::string_view> theirs = normalNamesOf(folder.text_);
    const auto [ownRest, theirRest] = std::ranges::mismatch(own, theirs, sameName);
    std::vector<std::string_view> way(static_cast<std::size_t>(theirs.end() - theirRest), "..");
    way.insert(way.end(), ownRest, own.end());
    return joinedNames("", way);
}

Path operator/(const Path& folder, const Path& rest) {
    if (folder.empty() || rest.isAbsolute()) return rest;
    const std::string& start = folder.text_;
    // On Windows, "\name" is at the root of the folder's drive or share.
    if (!rest.empty() && isSeparator(rest.text_[0]))
        return normalRootOf(start).empty() ? rest : Path(normalRootOf(start) + rest.text_.substr(1));
    const bool bareDrive = onWindows && start.size() == 2 && startsWithDriveLetter(start);
    return isSeparator(start.back()) || bareDrive ? start + rest.text_ : start + separators[0] + rest.text_;
}

}  // namespace ropewalk
