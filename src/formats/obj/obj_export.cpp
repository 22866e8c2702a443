#include <fmt/compile.h>

#include "base/text.h"
#include "formats/exporting/safe_names.h"
#include "formats/formats.h"
#include "formats/obj/material_library.h"

namespace ropewalk {
namespace {

/// OBJ has no quoting: a line break would start a statement, a backslash would join lines, and several
/// readers start a comment at any # and end a name at any space.
std::string objName(const std::string& name) {
    return replacedIf(oneLine(name), '_', [](unsigned char c) { return c == '\\' || c == '#' || c == ' '; });
}

/// `first` is the number that the file gives to the mesh's first vertex.
void writeObjMesh(const TextSink& out, const MeshView& mesh, std::size_t first) {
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

}  // namespace

void exportObj(const ExportJob& job) {
    const TextSink out = job.output.open();
    MaterialLibrary library(job);
    out(fmt::format("# Ropewalk: metres, Y up\nmtllib {}\n", library.fileName()));
    const SafeNames names(job.objects, objName);
    std::size_t first = 1;
    job.forEachMesh(BackFaces::Omit, [&](const EvaluatedObject& item, const MeshView* mesh) {
        if (mesh == nullptr) return;
        out(fmt::format("o {}\nusemtl {}\n", names.of(*item.object), library.materialFor(item)));
        writeObjMesh(out, *mesh, first);
        first += mesh->vertices.size();
    });
    library.finish();
    if (first == 1)
        job.warnings.emplace_back("there is no rope or polygon to export, so the file holds no mesh");
}

}  // namespace ropewalk
