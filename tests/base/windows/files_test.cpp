#include <future>

#include "base/platform/platform.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(WindowsPath, KnowsDrivesAndShares) {
    for (const char* absolute : {R"(C:\a)", "c:/a", R"(\\server\share)", "//server/share/a"})
        EXPECT_TRUE(Path(absolute).isAbsolute()) << absolute;
    for (const char* relative : {R"(\a)", "C:a", "a"}) EXPECT_FALSE(Path(relative).isAbsolute()) << relative;
    EXPECT_EQ(Path(R"(C:\a)").parent().string(), R"(C:\)");
    EXPECT_EQ(Path(R"(\\server\share\a)").parent().parent().string(), R"(\\server\share\)");
    EXPECT_EQ(Path("//server/share/a/../b").normal().string(), R"(\\server\share\b)");
    EXPECT_EQ((Path(R"(D:\a\b)") / "/c").string(), R"(D:\c)");
    EXPECT_EQ((Path(R"(\\server\share)") / "c").string(), R"(\\server\share\c)");
    EXPECT_EQ(absolutePath(R"(\\?\UNC\server\share\a)").string(), R"(\\server\share\a)");
}

TEST(WindowsPath, IsRelativeInAnyLetterCaseButNotAcrossDrives) {
    EXPECT_EQ(Path(R"(c:\game\Art\x.png)").relativeTo(R"(C:\Game\levels)").portableString(), "../Art/x.png");
    EXPECT_EQ(Path(R"(\\Server\Share\x.png)").relativeTo(R"(\\server\share)").portableString(), "x.png");
    EXPECT_EQ(Path(R"(D:\art\x.png)").relativeTo(R"(C:\art)").portableString(), "D:/art/x.png");
    EXPECT_EQ(Path(R"(\\server\a\x.png)").relativeTo(R"(\\server\b)").portableString(), "//server/a/x.png");
}

TEST(WindowsFiles, AreTheSameInAnyLetterCase) {
    const Sandbox box;
    EXPECT_EQ(Path("c:/game/Level.glb"), R"(C:\Game\level.glb)");
    EXPECT_TRUE(sameFile(box.write("é.txt", ""), box / "É.TXT"));
    EXPECT_TRUE(sameFile(box / "new é.txt", box / "NEW É.TXT"));
}

TEST(WindowsFiles, AreReplacedOnceAnotherProgramLetsGo) {
    const Sandbox box;
    const Path path = box.write("a.txt", "old");
    whileUnwritable(path, [&] {
        EXPECT_THAT(errorOf([&] { const AtomicFileWriter early(path); }),
                    HasSubstr("cannot be written: Another program has it open"));
    });
    EXPECT_EQ(box.read("a.txt"), "old");
    EXPECT_THAT(box.list(), ElementsAre("a.txt"));

    AtomicFileWriter file(path);
    file.write("new");
    std::future<void> writing;
    whileUnwritable(path, [&] {
        writing = std::async(std::launch::async, [&] { file.commit(); });
        EXPECT_EQ(writing.wait_for(std::chrono::milliseconds(100)), std::future_status::timeout);
    });
    writing.get();
    EXPECT_EQ(box.read("a.txt"), "new");
}

TEST(WindowsFiles, RefuseAReadOnlyFileADeviceAndAForbiddenName) {
    const Sandbox box;
    box.write("a.txt", "old");
    ASSERT_EQ(box.run("attrib +R a.txt").status, 0);
    EXPECT_THAT(errorOf([&] { writeFile(box / "a.txt", "new"); }), HasSubstr("Permission denied"));
    EXPECT_EQ(box.read("a.txt"), "old");
    box.run("attrib -R a.txt");
    EXPECT_THAT(errorOf([&] { writeFile("NUL", ""); }), HasSubstr("it is a device"));
    EXPECT_THAT(errorOf([&] { writeFile(box / "what?.txt", ""); }),
                HasSubstr("A name on Windows cannot hold"));
    EXPECT_THAT(box.list(), ElementsAre("a.txt"));
}

}  // namespace
}  // namespace ropewalk
