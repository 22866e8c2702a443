#include <fmt/compile.h>

#include "base/text.h"
#include "formats/exporting/props/prop_looks.h"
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

/// Returns the number of vertices. Each gets a texture coordinate and a normal, so that later faces can use
/// one number for all three.
std::size_t writeObjLine(const TextSink& out, const CentreLine& line, std::size_t first) {
    Mesh points;
    for (const Station& station : line.stations)
        points.vertices.push_back({station.position, unitY, Vec2(0)});
    writeObjMesh(out, viewOf(points), first);
    // Blender reads only the first two vertices of a longer line.
    for (std::size_t i = 0; i < line.segmentCount(); ++i)
        out(fmt::format("l {} {}\n", first + i, first + line.next(i)));
    return points.vertices.size();
}

/// OBJ has no instances, so each copy is written out. Returns the number that follows the last vertex.
std::size_t writeObjProps(const TextSink& out, const ExportJob& job, const PropLook& look,
                          MaterialLibrary& library, std::size_t first) {
    for (const PropLook::Part& part : look.parts(job)) {
        out(fmt::format("usemtl {}\n", library.materialFor(part.material, look.name())));
        std::vector<Vertex> placed = part.mesh.vertices;
        for (const Affine& placement : look.placements()) {
            for (std::size_t i = 0; i < placed.size(); ++i) {
                placed[i].position = placement(part.mesh.vertices[i].position);
                placed[i].normal = glm::normalize(placement.linear * part.mesh.vertices[i].normal);
            }
            writeObjMesh(out, {placed, part.mesh.triangles}, first);
            first += placed.size();
        }
    }
    return first;
}

}  // namespace

void exportObj(const ExportJob& job) {
    const TextSink out = job.output.open();
    MaterialLibrary library(job);
    out(fmt::format("# Ropewalk: metres, Y up\nmtllib {}\n", library.fileName()));
    const SafeNames names(job.objects, objName);
    std::size_t first = 1;
    job.forEachMesh(BackFaces::Omit, [&](const EvaluatedObject& item, const MeshView* mesh) {
        if (mesh == nullptr && item.sweep() == nullptr) return;
        out(fmt::format("o {}\n", names.of(*item.object)));
        if (mesh != nullptr) {
            out(fmt::format("usemtl {}\n", library.materialFor(materialOf(job, item), item.object->name)));
            writeObjMesh(out, *mesh, first);
            first += mesh->vertices.size();
        } else if (!item.props()) {
            first += writeObjLine(out, item.sweep()->line, first);
        }
        for (const PropLook& look : propLooksOf(item)) first = writeObjProps(out, job, look, library, first);
    });
    library.finish();
    if (first == 1)
        job.warnings.emplace_back("there is no rope or polygon to export, so the file holds no mesh");
}

}  // namespace ropewalk
