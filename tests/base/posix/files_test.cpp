#include "base/platform/platform.h"

#include <sys/stat.h>
#include <unistd.h>

#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

namespace fs = std::filesystem;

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
    std::string error;
    whileUnwritable(path, [&] { error = errorOf([&] { writeFile(path, std::string(1000, 'x')); }); });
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

TEST(AtomicFileWriter, RefusesAPipe) {
    const Sandbox box;
    ASSERT_EQ(mkfifo((box / "pipe").string().c_str(), 0600), 0);
    EXPECT_THAT(errorOf([&] { writeFile(box / "pipe", ""); }), HasSubstr("it is a device or pipe"));
}

}  // namespace
}  // namespace ropewalk
