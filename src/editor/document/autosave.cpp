#include "editor/document/autosave.h"

#include <chrono>
#include <random>

#include "scene/file/class_file.h"
#include "scene/file/scene_file.h"

namespace ropewalk {
namespace {

/// A copy is three files: the scene, the stamp and path of its origin, and the lock. Two more hold the path
/// of its shared class file, and the classes that were read from that.
Path partOf(const Path& stem, const char* ending) {
    return stem + ending;
}

void removeCopy(const Path& stem) {
    for (const char* ending : {".json", ".origin", ".shared", ".classes", ".lock"})
        removeFile(partOf(stem, ending));
}

}  // namespace

Autosave::Autosave(const Path& folder)
    : stem_(folder / fmt::format("{}-{:08x}",
                                 std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()),
                                 std::random_device()())) {}

Autosave::~Autosave() {
    if (writing_.valid()) writing_.wait();
    // Keep the copy when an exception ends the editor, since the work is then lost as in a crash.
    if (lock_ && std::uncaught_exceptions() == 0) removeCopy(stem_);
}

void Autosave::adopt(const Recovery& recovery) {
    if (writing_.valid()) writing_.wait();
    if (lock_) removeCopy(stem_);
    stem_ = recovery.stem;
    lock_.emplace(partOf(stem_, ".lock"));
}

void Autosave::collect() {
    try {
        writing_.get();
        failing_ = false;
    } catch (const std::exception& cause) {
        if (!std::exchange(failing_, true))
            throw Error("Unsaved work cannot be kept for recovery. {}", cause.what());
    }
}

void Autosave::update(const Document& document, double seconds) {
    if (writing_.valid()) {
        due_ = seconds + 0.2;
        if (writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        due_.reset();
        collect();
    }
    if (!document.modified() && lock_) {
        removeCopy(stem_);
        lock_.reset();
        written_.reset();
    }
    if (!needsCopy(document)) {
        due_.reset();
        return;
    }
    if (!due_ || (document.inGesture() && seconds >= *due_)) due_ = seconds + delaySeconds;
    if (seconds < *due_) return;
    startWriting(document);
    due_ = seconds + 0.2;
}

void Autosave::saveNow(const Document& document) {
    if (!needsCopy(document)) return;
    if (writing_.valid()) collect();
    startWriting(document);
}

bool Autosave::needsCopy(const Document& document) const {
    return document.modified() && written_.lock() != document.snapshot();
}

void Autosave::startWriting(const Document& document) {
    createFolders(stem_.parent());
    if (!lock_) lock_.emplace(partOf(stem_, ".lock"));
    const Path origin = document.path().empty() ? Path() : absolutePath(document.path());
    written_ = document.snapshot();
    writing_ = std::async(
        std::launch::async, [stem = stem_, scene = document.snapshot(), stored = document.storedClasses(),
                             note = document.stamp() + '\n' + origin.string()]() mutable {
            writeFile(partOf(stem, ".origin"), note);
            // The copy holds the classes itself, since the shared file lacks their unsaved changes.
            Scene whole = *scene;
            writeFile(partOf(stem, ".shared"), std::exchange(whole.settings.classes.file, ""));
            if (!stored.file.empty()) {
                stored.file = partOf(stem, ".classes").string();
                saveClassFile(stored);
            }
            saveScene(whole, partOf(stem, ".json"));
        });
}

Document Recovery::load() const {
    Scene scene = loadScene(partOf(stem, ".json")).scene;
    const std::string shared =
        stampOf(partOf(stem, ".shared")).empty() ? "" : readFile(partOf(stem, ".shared"));
    Warnings unused;
    ClassTable stored = shared.empty() ? ClassTable() : loadClassFile(partOf(stem, ".classes"), unused);
    stored.file = scene.settings.classes.file = shared;
    Document document(std::move(scene), origin, stamp);
    document.noteClassFile(stored);
    document.markModified();
    return document;
}

void Recovery::discard() const {
    removeCopy(stem);
}

std::vector<Recovery> findRecoveries(const Path& folder) {
    std::vector<Recovery> found;
    for (const Path& file : listFolder(folder).paths) {
        const Path stem = file.withExtension("");
        if (file.extension() != ".json" || stampOf(partOf(stem, ".origin")).empty() ||
            !FileLock(partOf(stem, ".lock")).held())
            continue;
        const std::string note = readFile(partOf(stem, ".origin"));
        found.push_back({stem, note.substr(note.find('\n') + 1), note.substr(0, note.find('\n'))});
    }
    std::ranges::sort(found, std::greater(), &Recovery::stem);
    return found;
}

}  // namespace ropewalk
