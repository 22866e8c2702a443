#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <set>
#include <sstream>

#include "base/text.h"
#include "formats/formats.h"
#include "formats/safe_names.h"
#include "formats/texture_files.h"

namespace ropewalk {
namespace {

constexpr std::string_view libraryHeader = "# Ropewalk";

/// OBJ has no quoting: a line break would start a statement, a backslash would join lines, and several
/// readers start a comment at any # and end a name at any space.
std::string objName(const std::string& name) {
    std::string text = oneLine(name);
    std::ranges::replace_if(
        text, [](char c) { return c == '\\' || c == '#' || c == ' '; }, '_');
    return text;
}

/// `first` is the number that the file gives to the mesh's first vertex.
void writeObjMesh(const TextSink& out, const Mesh& mesh, std::size_t first) {
    std::array<char, 256> line{};
    const auto print = [&](const auto& format, auto... values) {
        out({line.data(), fmt::format_to(line.data(), format, values...)});
    };
    // Adding zero turns -0 into 0.
    for (const Vertex& v : mesh.vertices) {
        print(FMT_COMPILE("v {} {} {}\n"), v.position.x + 0.0, v.position.y + 0.0, v.position.z + 0.0);
    }
    for (const Vertex& v : mesh.vertices) print(FMT_COMPILE("vt {} {}\n"), v.uv.x + 0.0, v.uv.y + 0.0);
    for (const Vertex& v : mesh.vertices) {
        print(FMT_COMPILE("vn {} {} {}\n"), v.normal.x + 0.0, v.normal.y + 0.0, v.normal.z + 0.0);
    }
    for (const auto& [a, b, c] : mesh.triangles) {
        print(FMT_COMPILE("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n"), first + a, first + b, first + c);
    }
}

std::string materialText(const ExportJob& job, const Object& object, const std::string& name,
                         TextureFiles& textures) {
    const Color color = colorOf(object);
    std::string text =
        fmt::format("\nnewmtl {}\nKd {:.4g} {:.4g} {:.4g}\nKs 0 0 0\nd {:.4g}\nillum 1\n", name,
                    color.red / 255.0, color.green / 255.0, color.blue / 255.0, color.alpha / 255.0);
    if (const Rope* rope = object.as<Rope>(); rope != nullptr && !rope->texture.empty()) {
        const std::string& file = textures.nameFor(object);
        text += fmt::format("map_Kd {}\n", file);
        if (!job.derived.images.get(rope->texture).opaque) text += fmt::format("map_d {}\n", file);
    }
    return text;
}

/// The textures that a material library names, if it has our first line and only the statements that we
/// write.
std::optional<std::set<std::string>> readOwnLibrary(const Path& path) {
    if (std::error_code unreadable; !std::filesystem::is_regular_file(path, unreadable)) return {};
    std::istringstream lines(readFile(path));
    std::string line;
    if (!std::getline(lines, line) || trimmed(line) != libraryHeader) return {};
    std::set<std::string> textures;
    while (std::getline(lines, line)) {
        const std::string_view statement = trimmed(line);
        const std::string_view keyword = statement.substr(0, statement.find(' '));
        if (keyword == "map_Kd" || keyword == "map_d") {
            if (!statement.ends_with(textureEnding)) return {};
            textures.emplace(trimmed(statement.substr(keyword.size())));
        } else if (keyword != "newmtl" && keyword != "Kd" && keyword != "d" && statement != "Ks 0 0 0" &&
                   statement != "illum 1" && !statement.empty()) {
            return {};
        }
    }
    return textures;
}

}  // namespace

void exportObj(const ExportJob& job) {
    // An mtllib statement takes a list of names, so the file's own must have no spaces.
    const std::string library = plainFileName(job.output.target().stem().string()) + ".mtl";
    const TextSink out = job.output.open();
    const auto earlier = readOwnLibrary(job.output.target().parent_path() / library);
    const TextSink materials =
        job.output.openBeside(library, [ours = earlier.has_value()](const Path& /*old*/) { return ours; });
    out(fmt::format("# Ropewalk: metres, Y up\nmtllib {}\n", library));
    materials(fmt::format("{}\n", libraryHeader));

    TextureFiles textures(job, earlier.value_or(std::set<std::string>()));
    const SafeNames names(job.objects, objName);
    std::size_t first = 1;
    std::size_t count = 0;
    job.forEachMesh([&](const Object& object, const Mesh* mesh) {
        if (mesh == nullptr) return;
        const std::string material = fmt::format("{}_{}", plainFileName(object.name), ++count);
        out(fmt::format("o {}\nusemtl {}\n", names.of(object), material));
        materials(materialText(job, object, material, textures));
        writeObjMesh(out, *mesh, first);
        first += mesh->vertices.size();
    });
    if (count == 0)
        job.warnings.emplace_back("there is no rope or polygon to export, so the file holds no mesh");
}

}  // namespace ropewalk
