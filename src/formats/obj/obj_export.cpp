#include <fmt/compile.h>

#include <sstream>

#include <boost/crc.hpp>

#include "base/text.h"
#include "formats/exporting/safe_names.h"
#include "formats/exporting/texture_files.h"
#include "formats/formats.h"

namespace ropewalk {
namespace {

constexpr std::string_view libraryHeader = "# Ropewalk";
constexpr std::string_view checksumLabel = "\n# CRC-32 of the lines above: ";

/// OBJ has no quoting: a line break would start a statement, a backslash would join lines, and several
/// readers start a comment at any # and end a name at any space.
std::string objName(const std::string& name) {
    return replacedIf(oneLine(name), '_', [](unsigned char c) { return c == '\\' || c == '#' || c == ' '; });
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
    if (const std::string texture(traitsOf(object.shape).image); !texture.empty()) {
        const std::string& file = textures.nameFor(object);
        text += fmt::format("map_Kd {}\n", file);
        if (!job.scene.evaluator.images.get(texture).opaque) text += fmt::format("map_d {}\n", file);
    }
    return text;
}

/// The comment that ends a material library, so that any later edit of `statements` shows.
std::string checksumLine(std::string_view statements) {
    boost::crc_32_type crc;
    crc.process_bytes(statements.data(), statements.size());
    return fmt::format("{}{:08x}\n", checksumLabel, crc.checksum());
}

/// Release 1.0.0 wrote no checksum, so its libraries are recognised by their statements and names.
bool isLaidOutAsOurs(const std::string& library) {
    std::istringstream lines(library);
    std::string line;
    if (!std::getline(lines, line) || line != libraryHeader) return false;
    std::size_t count = 0;
    while (std::getline(lines, line)) {
        const std::string keyword = line.substr(0, line.find(' '));
        const bool ours = line.empty() || keyword == "Kd" || keyword == "d" || line == "Ks 0 0 0" ||
                          line == "illum 1" ||
                          (keyword == "newmtl" && line.ends_with(fmt::format("_{}", ++count))) ||
                          ((keyword == "map_Kd" || keyword == "map_d") && line.ends_with(textureEnding));
        if (!ours) return false;
    }
    return true;
}

bool isOwnLibrary(const Path& path) {
    std::string library = readFile(path);
    // Version control may have changed the line endings.
    std::erase(library, '\r');
    const std::size_t end = library.find(checksumLabel);
    if (end == std::string::npos) return isLaidOutAsOurs(library);
    return library.substr(end) == checksumLine(std::string_view(library).substr(0, end));
}

}  // namespace

void exportObj(const ExportJob& job) {
    // An mtllib statement takes a list of names, so the file's own must have no spaces.
    const std::string library = plainFileName(job.output.target().stem().string()) + ".mtl";
    const TextSink out = job.output.open();
    const TextSink libraryOut = job.output.openBeside(library, isOwnLibrary);
    out(fmt::format("# Ropewalk: metres, Y up\nmtllib {}\n", library));
    std::string materials = fmt::format("{}\n", libraryHeader);

    TextureFiles textures(job);
    const SafeNames names(job.objects, objName);
    std::size_t first = 1;
    std::size_t count = 0;
    job.forEachMesh([&](const EvaluatedObject& item, const Mesh* mesh) {
        const Object& object = *item.object;
        if (mesh == nullptr) return;
        const std::string material = fmt::format("{}_{}", plainFileName(object.name), ++count);
        out(fmt::format("o {}\nusemtl {}\n", names.of(object), material));
        materials += materialText(job, object, material, textures);
        writeObjMesh(out, *mesh, first);
        first += mesh->vertices.size();
    });
    libraryOut(materials + checksumLine(materials));
    if (count == 0)
        job.warnings.emplace_back("there is no rope or polygon to export, so the file holds no mesh");
}

}  // namespace ropewalk
