#include "formats/gltf/gltf_file.h"

#include <fmt/ranges.h>

#include "base/error.h"
#include "formats/exporting/encoding.h"

namespace ropewalk {
namespace {

// glTF takes these numbers from OpenGL.
constexpr int vertexTarget = 34962;
constexpr int indexTarget = 34963;
constexpr int unsignedShortType = 5123;
constexpr int unsignedIntType = 5125;
constexpr int floatType = 5126;

std::size_t paddingAfter(std::size_t size) {
    return (4 - size % 4) % 4;
}

JsonWriter& describeAccessor(JsonWriter& out, std::size_t view, int componentType, std::size_t count,
                             std::size_t components) {
    out.member("bufferView", view).member("componentType", componentType).member("count", count);
    return out.member("type", components == 1    ? "SCALAR"
                              : components == 16 ? "MAT4"
                                                 : fmt::format("VEC{}", components));
}

}  // namespace

void BlockBuffer::append(std::string_view bytes) {
    constexpr std::size_t blockSize = std::size_t{3} * 8192;
    size_ += bytes.size();
    while (!bytes.empty()) {
        if (blocks_.empty() || blocks_.back().size() == blockSize) blocks_.emplace_back().reserve(blockSize);
        const std::string_view part = bytes.substr(0, blockSize - blocks_.back().size());
        blocks_.back() += part;
        bytes.remove_prefix(part.size());
    }
}

const BlockBuffer& GltfList::finish() {
    out_.end().flush();
    return text_;
}

std::size_t GltfFile::addView(std::span<const std::byte> bytes, int target) {
    const std::size_t offset = binary_.size();
    binary_.append({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    binary_.append(std::string(paddingAfter(bytes.size()), '\0'));
    return views_.add([&](JsonWriter& out) {
        out.member("buffer", 0).member("byteOffset", offset).member("byteLength", bytes.size());
        if (target != 0) out.member("target", target);
    });
}

std::size_t GltfFile::addAttribute(std::span<const float> values, std::size_t components) {
    const std::size_t view = addView(std::as_bytes(values), vertexTarget);
    return accessors_.add([&](JsonWriter& out) {
        describeAccessor(out, view, floatType, values.size() / components, components);
    });
}

std::size_t GltfFile::addPositions(std::span<const float> values) {
    Bounds box;
    for (std::size_t i = 0; i < values.size(); i += 3) box.add(Vec3(values[i], values[i + 1], values[i + 2]));
    const std::size_t view = addView(std::as_bytes(values), vertexTarget);
    return accessors_.add([&](JsonWriter& out) {
        describeAccessor(out, view, floatType, values.size() / 3, 3)
            .member("min", box.min)
            .member("max", box.max);
    });
}

std::size_t GltfFile::addIndices(std::span<const Triangle> triangles, std::size_t vertexCount) {
    // The highest number of 16 bits is reserved, to restart a strip.
    const bool wide = vertexCount > UINT16_MAX;
    std::vector<std::uint16_t> narrow;
    for (std::size_t i = 0; !wide && i < 3 * triangles.size(); ++i)
        narrow.push_back(static_cast<std::uint16_t>(triangles[i / 3][i % 3]));
    const std::size_t view =
        addView(wide ? std::as_bytes(triangles) : std::as_bytes(std::span(narrow)), indexTarget);
    return accessors_.add([&](JsonWriter& out) {
        describeAccessor(out, view, wide ? unsignedIntType : unsignedShortType, 3 * triangles.size(), 1);
    });
}

std::size_t GltfFile::addJoints(std::span<const std::uint16_t> joints) {
    const std::size_t view = addView(std::as_bytes(joints), vertexTarget);
    return accessors_.add(
        [&](JsonWriter& out) { describeAccessor(out, view, unsignedShortType, joints.size() / 4, 4); });
}

std::size_t GltfFile::addTimes(std::span<const float> seconds) {
    const std::size_t view = addView(std::as_bytes(seconds), 0);
    return accessors_.add([&](JsonWriter& out) {
        describeAccessor(out, view, floatType, seconds.size(), 1)
            .key("min")
            .points(std::array<double, 1>{seconds.front()});
        out.key("max").points(std::array<double, 1>{seconds.back()});
    });
}

std::size_t GltfFile::addValues(std::span<const float> values, std::size_t components) {
    const std::size_t view = addView(std::as_bytes(values), 0);
    return accessors_.add([&](JsonWriter& out) {
        describeAccessor(out, view, floatType, values.size() / components, components);
    });
}

std::size_t GltfFile::addTexture(std::string_view png) {
    const std::size_t view = addView(std::as_bytes(std::span(png)), 0);
    const std::size_t image =
        images_.add([&](JsonWriter& out) { out.member("bufferView", view).member("mimeType", "image/png"); });
    return textures_.add([&](JsonWriter& out) { out.member("source", image); });
}

std::vector<std::string_view> GltfFile::jsonBeforeBuffer() {
    header_ = fmt::format(
        "{{\n\"asset\": {{\"generator\": \"Ropewalk\", \"version\": \"2.0\"}},\n\"scene\": 0,\n"
        "\"scenes\": [{{\"name\": \"Scene\"{}}}]",
        roots.empty() ? "" : fmt::format(", \"nodes\": [{}]", fmt::join(roots, ", ")));
    std::vector<std::string_view> used;
    if (!shapes.empty()) used = {"OMI_physics_body", "OMI_physics_shape"};
    if (!materials.empty()) used.emplace_back("KHR_materials_specular");
    if (!used.empty()) header_ += fmt::format(",\n\"extensionsUsed\": [\"{}\"]", fmt::join(used, "\", \""));
    std::vector<std::string_view> pieces{header_};
    // glTF allows no empty array.
    const auto addList = [&](std::string_view before, GltfList& list, std::string_view after = {}) {
        if (list.empty()) return;
        const std::deque<std::string>& blocks = list.finish().blocks();
        pieces.push_back(before);
        pieces.insert(pieces.end(), blocks.begin(), blocks.end());
        pieces.push_back(after);
    };
    addList(",\n\"nodes\": ", nodes);
    addList(",\n\"extensions\": {\"OMI_physics_shape\": {\"shapes\": ", shapes, "}}");
    addList(",\n\"skins\": ", skins);
    // Godot's importer loops an animation whose name ends so.
    addList(",\n\"animations\": [{\"name\": \"Sway-loop\", \"channels\": ", channels);
    addList(", \"samplers\": ", samplers, "}]");
    addList(",\n\"meshes\": ", meshes);
    addList(",\n\"materials\": ", materials);
    addList(",\n\"textures\": ", textures_);
    addList(",\n\"images\": ", images_);
    addList(",\n\"accessors\": ", accessors_);
    addList(",\n\"bufferViews\": ", views_, ",\n\"buffers\": [{");
    return pieces;
}

void GltfFile::writeBinary(const TextSink& out) {
    const bool hasBuffer = binary_.size() > 0;
    const std::vector<std::string_view> json = jsonBeforeBuffer();
    std::string ending = hasBuffer ? fmt::format("\"byteLength\": {}}}]\n}}", binary_.size()) : "\n}";
    std::size_t jsonSize = ending.size();
    for (const std::string_view piece : json) jsonSize += piece.size();
    ending.append(paddingAfter(jsonSize), ' ');
    jsonSize += paddingAfter(jsonSize);
    const std::size_t size = 20 + jsonSize + (hasBuffer ? 8 + binary_.size() : 0);
    if (size > UINT32_MAX) throw Error("a .glb file cannot be larger than 4 GB; export fewer objects");

    out("glTF" + littleEndian(2) + littleEndian(size) + littleEndian(jsonSize) + "JSON");
    for (const std::string_view piece : json) out(piece);
    out(ending);
    if (hasBuffer) out(littleEndian(binary_.size()) + "BIN" + '\0');
    for (const std::string& block : binary_.blocks()) out(block);
}

void GltfFile::writeText(const TextSink& out) {
    for (const std::string_view piece : jsonBeforeBuffer()) out(piece);
    if (binary_.size() > 0) {
        out(fmt::format(R"("byteLength": {}, "uri": "data:application/octet-stream;base64,)",
                        binary_.size()));
        for (const std::string& block : binary_.blocks()) out(base64(block));
        out("\"}]");
    }
    out("\n}\n");
}

}  // namespace ropewalk
