#include "base/limits.h"
#include "base/platform/platform.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(AtomicFileWriter, LeavesTheOldFileUntilCommitted) {
    const Sandbox box;
    const Path path = box.write("a.txt", "old");
    {
        AtomicFileWriter file(path);
        file.write(std::string(200'000, 'x'));
        file.flush();
        EXPECT_EQ(box.read("a.txt"), "old");
    }
    EXPECT_THAT(box.list(), ElementsAre("a.txt"));
    writeFile(path, "new\n\x1a\r\n");
    EXPECT_EQ(box.read("a.txt"), "new\n\x1a\r\n");
}

TEST(AtomicFileWriter, NamesWhatIsWrongWithATarget) {
    const Sandbox box;
    EXPECT_THAT(errorOf([&] { writeFile(box / "none/a.txt", ""); }), HasSubstr("none does not exist"));
    EXPECT_THAT(errorOf([&] { writeFile(box.folder(), ""); }), HasSubstr("it is a folder"));
}

TEST(ReadFile, NamesTheFileAndTheCause) {
    const Sandbox box;
    std::filesystem::resize_file(box.write("huge", ""), limits::fileBytes + 1);
    EXPECT_THAT(errorOf([&] { readFile(box / "none"); }), HasSubstr("none: cannot be opened: No such file"));
    EXPECT_THAT(errorOf([&] { readFile(box.folder()); }), HasSubstr("Is a directory"));
    EXPECT_THAT(errorOf([&] { readFile(box / "huge"); }), HasSubstr("limit of 512 MB"));
}

TEST(Files, WorkInAPathOfOverThreeHundredCharacters) {
    const Sandbox box;
    const std::string name = fmt::format("{0}/{0}/{0}/é 地図.txt", std::string(110, 'x'));
    const Path path = box.write(name, "deep");
    EXPECT_EQ(readFile(path), "deep");
    EXPECT_THAT(listFolder(path.parent()).paths, ElementsAre(path));
    removeFile(path);
    EXPECT_EQ(pathKind(path), PathKind::Missing);
}

TEST(Files, AreTheSameByAnyRouteAndChangeTheirStamp) {
    const Sandbox box;
    const Path path = box.write("in/a.txt", "one");
    EXPECT_TRUE(sameFile(path, box.folder() / "in/../in/./a.txt"));
    EXPECT_TRUE(sameFile(box / "in/new.txt", box.folder() / "in/../in/new.txt"));
    EXPECT_FALSE(sameFile(path, box.write("in/b.txt", "one")));
    const std::string stamp = stampOf(path);
    EXPECT_EQ(stampOf(path), stamp);
    writeFile(path, "three");
    EXPECT_NE(stampOf(path), stamp);
    EXPECT_EQ(stampOf(box / "none"), "");
}

TEST(FileLock, IsHeldOnceAndLeavesNoFileIfThatIsRemovedMeanwhile) {
    const Sandbox box;
    {
        const FileLock first(box / "lock");
        EXPECT_TRUE(first.held());
        EXPECT_FALSE(FileLock(box / "lock").held());
    }
    {
        const FileLock again(box / "lock");
        EXPECT_TRUE(again.held());
        removeFile(box / "lock");
    }
    EXPECT_THAT(box.list(), IsEmpty());
}

}  // namespace
}  // namespace ropewalk
