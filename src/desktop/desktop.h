#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/path.h"

// What the program asks of the desktop, apart from its window. The folder of each system implements it.
namespace ropewalk {

/// An OpenGL 3.3 core context that shows no window. It is current on its thread while it lasts.
class HiddenGlContext {
public:
    /// A driver that does not offer one is an `Error`.
    HiddenGlContext();
    HiddenGlContext(const HiddenGlContext&) = delete;
    HiddenGlContext& operator=(const HiddenGlContext&) = delete;
    ~HiddenGlContext();

    using Function = void (*)();
    static Function findFunction(const char* name);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

/// The bytes of the system's fonts for Japanese, Chinese and Korean, as far as it has them, the preferred
/// first.
std::vector<std::string> readFallbackFonts();

/// Shows a failure in a message box and waits, on Windows. Elsewhere a desktop logs a program's error stream.
void showErrorBox(const std::string& message);

/// Call it before terminating GLFW, which on Windows unloads XInput and DirectInput. Wine 8 then removes
/// XInput's code while its thread may still be running it, and about one exit in a hundred crashes.
void keepGamepadLibrariesLoaded();

struct FileType {
    std::string title;
    /// In lower case, with the dot. A saved name without one of them gets the first.
    std::vector<std::string> endings;
    /// Saving adds to a file that exists, so there is no need to ask.
    bool merges = false;
};

/// What a file dialog shows.
struct FileQuery {
    std::string title;
    /// The label of the button that confirms.
    std::string verb;
    /// The folder to start in.
    Path folder;
    std::vector<FileType> types;
    bool saving = false;
    /// The file name to offer, if any.
    std::string name;
};

struct ChosenFile {
    Path path;
    /// The index of the type that was selected.
    std::size_t type = 0;
};

/// Shows the system's dialog and waits for it. It asks before a file is overwritten. Empty if it is
/// cancelled.
using SystemFileDialog = std::optional<ChosenFile> (*)(const FileQuery& query, std::size_t firstType);
/// Null on a system where Ropewalk draws its own.
SystemFileDialog systemFileDialog();

}  // namespace ropewalk
