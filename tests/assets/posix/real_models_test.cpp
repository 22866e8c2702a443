#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>

#include "assets/models/model_asset.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

/// The box and the area of the triangles that assimp reads.
std::pair<Bounds, double> measuredByAssimp(const Path& path) {
    Assimp::Importer importer;
    const aiScene* scene =
        importer.ReadFile(path.string(), aiProcess_Triangulate | aiProcess_PreTransformVertices);
    Bounds box;
    double area = 0;
    for (unsigned mesh = 0; scene != nullptr && mesh < scene->mNumMeshes; ++mesh) {
        for (const aiFace& indices :
             std::span(scene->mMeshes[mesh]->mFaces, scene->mMeshes[mesh]->mNumFaces)) {
            Face face{};
            for (unsigned i = 0; i < 3 && indices.mNumIndices == 3; ++i) {
                const aiVector3D& corner = scene->mMeshes[mesh]->mVertices[indices.mIndices[i]];
                box.add(face.corners[i] = {corner.x, corner.y, corner.z});
            }
            area += glm::length(face.areaVector()) / 2;
        }
    }
    return {box, area};
}

TEST(RealModels, EachOfAssimpsTestFilesIsReadAsAssimpReadsItOrRefusedWithACause) {
    // These are broken on purpose, or have faces that cross themselves. Each reader makes of them what it
    // can.
    const std::set<std::string> broken{"wrongTypes", "IncorrectVertexArrays", "issue_3269",
                                       "box_longline.obj"};
    std::size_t compared = 0;
    for (const char* folder : {"/usr/share/assimp/models/glTF2", "/usr/share/assimp/models/OBJ"}) {
        for (const std::filesystem::path& found : std::filesystem::recursive_directory_iterator(folder)) {
            const Path path = found;
            if (!isModelFile(path)) continue;
            SCOPED_TRACE(path.string());
            const LoadedModel model = readModel(path.string(), {.appearance = true});
            EXPECT_EQ(model.problem.starts_with(path.string() + ": "), !model.asset);
            if (!model.asset || broken.contains(path.parent().filename()) || broken.contains(path.filename()))
                continue;
            double area = 0;
            model.asset->soup.search({},
                                     [&](const Face& face) { area += glm::length(face.areaVector()) / 2; });
            const auto [box, expectedArea] = measuredByAssimp(path);
            EXPECT_TRUE(isNear(model.asset->soup.bounds().min, box.min, 1e-5 * glm::length(box.size())));
            EXPECT_TRUE(isNear(model.asset->soup.bounds().max, box.max, 1e-5 * glm::length(box.size())));
            EXPECT_NEAR(area, expectedArea, 1e-3 * expectedArea);
            ++compared;
        }
    }
    EXPECT_GE(compared, 37U);
}

}  // namespace
}  // namespace ropewalk
