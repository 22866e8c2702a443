#include "base/platform/platform.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/limits.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

namespace fs = std::filesystem;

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
    writeFile(path, "new");
    EXPECT_EQ(box.read("a.txt"), "new");
}

TEST(AtomicFileWriter, KeepsPermissionsAndFollowsLinks) {
    const Sandbox box;
    const auto mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(box.write("real/a.txt", "old"), mode);
    fs::create_symlink("real/a.txt", box / "link");
    fs::create_symlink("real/b.txt", box / "dangling");
    writeFile(box / "link", "new");
    writeFile(box / "dangling", "made");
    EXPECT_TRUE(fs::is_symlink(box / "link"));
    EXPECT_EQ(box.read("real/a.txt"), "new");
    EXPECT_EQ(box.read("real/b.txt"), "made");
    EXPECT_EQ(fs::status(box / "real/a.txt").permissions(), mode);
    EXPECT_TRUE(sameFile(box / "link", box / "real/../real/a.txt"));
    EXPECT_FALSE(sameFile(box / "link", box / "dangling"));
}

TEST(AtomicFileWriter, KeepsTheOldFileWhenThereIsNoRoom) {
    const Sandbox box;
    const Path path = box.write("a.txt", "old");
    surviveFailedWrites();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string error = errorOf([&] { writeFile(path, std::string(1000, 'x')); });
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(error, HasSubstr("a.txt: cannot be written: File too large"));
    EXPECT_EQ(box.read("a.txt"), "old");
    EXPECT_THAT(box.list(), ElementsAre("a.txt"));
}

TEST(AtomicFileWriter, RefusesAReadOnlyFolderOrFile) {
    const Sandbox box;
    box.write("shut/a.txt", "old");
    fs::permissions(box.write("open/fixed.txt", "old"), fs::perms(0444));
    fs::permissions(box / "open", fs::perms::all);
    fs::permissions(box / "shut", fs::perms(0555));
    // Root may write anywhere.
    const bool root = geteuid() == 0;
    ASSERT_TRUE(!root || setresuid(65534, 65534, 0) == 0);
    const std::string inFolder = errorOf([&] { writeFile(box / "shut/b.txt", "new"); });
    const std::string onFile = errorOf([&] { writeFile(box / "open/fixed.txt", "new"); });
    ASSERT_TRUE(!root || setresuid(0, 0, 0) == 0);
    fs::permissions(box / "shut", fs::perms::owner_all);
    EXPECT_THAT(inFolder, HasSubstr("shut/b.txt: cannot be written: Permission denied"));
    EXPECT_THAT(onFile, HasSubstr("fixed.txt: cannot be written: Permission denied"));
}

TEST(AtomicFileWriter, NamesWhatIsWrongWithATarget) {
    const Sandbox box;
    ASSERT_EQ(mkfifo((box / "pipe").c_str(), 0600), 0);
    EXPECT_THAT(errorOf([&] { writeFile(box / "none/a.txt", ""); }), HasSubstr("none does not exist"));
    EXPECT_THAT(errorOf([&] { writeFile(box.folder(), ""); }), HasSubstr("it is a folder"));
    EXPECT_THAT(errorOf([&] { writeFile(box / "pipe", ""); }), HasSubstr("it is a device or pipe"));
}

TEST(ReadFile, NamesTheFileAndTheCause) {
    const Sandbox box;
    fs::resize_file(box.write("huge", ""), limits::fileBytes + 1);
    EXPECT_THAT(errorOf([&] { readFile(box / "none"); }), HasSubstr("none: cannot be opened: No such file"));
    EXPECT_THAT(errorOf([&] { readFile(box.folder()); }), HasSubstr("Is a directory"));
    EXPECT_THAT(errorOf([&] { readFile(box / "huge"); }), HasSubstr("limit of 512 MB"));
}

}  // namespace
}  // namespace ropewalk
