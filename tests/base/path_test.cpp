#include "base/path.h"

#include "base/system.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

/// A root that is absolute on this system.
const std::string top = onWindows ? "C:/" : "/";

TEST(Path, TakesANameApart) {
    struct Parts {
        const char* path;
        const char* parent;
        const char* stem;
        const char* extension;
    };
    for (const auto& [text, parent, stem, extension] :
         {Parts{"a/b/地図.baked.json", "a/b", "地図.baked", ".json"},
          {"level", "", "level", ""},
          {"a.d/b", "a.d", "b", ""},
          {"a//.hidden", "a", ".hidden", ""},
          {"a/..", "a", "..", ""},
          {"a/b/", "a/b", "", ""},
          {"/a.b", "/", "a", ".b"},
          {"/", "/", "", ""},
          {"", "", "", ""}}) {
        const Path path = text;
        EXPECT_EQ(path.parent(), parent) << text;
        EXPECT_EQ(path.stem(), stem) << text;
        EXPECT_EQ(path.extension(), extension) << text;
        EXPECT_EQ(path.filename(), path.stem() + path.extension());
    }
    EXPECT_EQ(Path("a.b/c.json").withExtension(".glb"), "a.b/c.glb");
    EXPECT_EQ(Path("a.b/c").withExtension(".glb"), "a.b/c.glb");
}

TEST(Path, JoinsAndNormalises) {
    EXPECT_EQ(Path("a") / "b", "a/b");
    EXPECT_EQ(Path("a/") / "b", "a/b");
    EXPECT_EQ(Path() / "b", "b");
    EXPECT_EQ(Path("a") / (top + "b"), top + "b");
    EXPECT_EQ(Path("./a//b/../c/.").normal(), "a/c");
    EXPECT_EQ(Path("../a/../../b/").normal(), "../../b/");
    EXPECT_EQ(Path("a/..").normal(), ".");
}

TEST(Path, ARelativePathComesBackAsItWasFromAnyFolder) {
    for (const char* folder : {"", "a", "a/b", "a/b/c/d/e"}) {
        for (const char* way : {"x.png", "art/x.png", "../art/x.png", "../../../home/me/x.png", "d:x.png"})
            EXPECT_EQ((Path(top + folder) / way).normal().relativeTo(top + folder).portableString(), way)
                << folder;
    }
    EXPECT_EQ(Path(top + "a").relativeTo(top + "a/"), ".");
    EXPECT_EQ(Path("//server/share/x.png").normal().relativeTo(top + "a").portableString(),
              "//server/share/x.png");
}

TEST(Path, ConvertsToAndFromTheStandardTypeAsUnicode) {
    const std::filesystem::path standard = Path("é/地図.json");
    EXPECT_TRUE(standard.filename().u16string() == u"地図.json");
    EXPECT_EQ(Path(standard), "é/地図.json");
}

}  // namespace
}  // namespace ropewalk
