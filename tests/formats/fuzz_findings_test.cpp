#include <filesystem>
#include <optional>
#include <string>

#include "assets/exif.h"
#include "formats/formats.h"
#include "fuzz/exercise.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(Fuzzing, TheSeedsAreAcceptedAndKeepEveryPromise) {
    const Sandbox box;
    for (const std::filesystem::path& found :
         std::filesystem::recursive_directory_iterator(sourcePath("tests/fuzz/seeds"))) {
        const Path entry = found;
        if (pathKind(entry) == PathKind::Folder) continue;
        const std::string reader = entry.parent().filename();
        if (isModelFile(entry)) {
            EXPECT_EQ(readModel(entry.string()).problem, "");
        } else if (reader == "exif") {
            EXPECT_GT(exifOrientation(readFile(entry)), 1);
        } else {
            EXPECT_FALSE((reader == "scene" ? loadScene(entry) : importFile({entry})).scene.objects.empty());
        }
        // Each length goes to another format.
        for (std::size_t extra = 0; extra < formats().size(); ++extra)
            EXPECT_NO_THROW(exercise(reader, readFile(entry) + std::string(extra, '\n'), box.folder()))
                << entry;
    }
}

TEST(Fuzzing, SvgAttributesMayHoldBytesBeyondAscii) {
    const Sandbox box;
    const auto import = [&](const std::string& attributes) {
        return importFile({box.write("a.svg", "<svg><path " + attributes + "/></svg>")});
    };
    EXPECT_EQ(import("d='M0 0h9v9z' fill='écru'").scene.objects[0]->color, std::nullopt);
    EXPECT_THAT(errorOf([&] { import("d='M0 0h9v−9z'"); }), HasSubstr("the path is not valid from"));
    EXPECT_THAT(import("d='M0 0h9v9z' transform='scale(2) é'").warnings,
                ElementsAre(HasSubstr("is not valid")));
}

}  // namespace
}  // namespace ropewalk
