#include "assets/models/gltf_document.h"

#include <charconv>

#include <nlohmann/json.hpp>

#include "base/text.h"

namespace ropewalk {
namespace {

template <class Number>
Number numberAt(std::string_view bytes, std::size_t offset) {
    Number number{};
    std::memcpy(&number, bytes.data() + offset, sizeof number);
    return number;
}

/// The JSON chunk of a .glb whose chunks all lie within the file.
std::string_view jsonChunkOf(std::string_view bytes, const ModelBuilder& builder) {
    const auto cutShort = [&] { return builder.damaged("the file is cut short"); };
    if (bytes.size() < 20 || numberAt<std::uint32_t>(bytes, 8) > bytes.size()) throw cutShort();
    if (numberAt<std::uint32_t>(bytes, 4) != 2)
        throw Error("{}: is not glTF 2; export it as glTF 2 from your 3D program", builder.source());
    const std::size_t jsonEnd = std::size_t{20} + numberAt<std::uint32_t>(bytes, 12);
    if (jsonEnd > bytes.size()) throw cutShort();
    if (jsonEnd + 8 <= bytes.size() && jsonEnd + 8 + numberAt<std::uint32_t>(bytes, jsonEnd) > bytes.size())
        throw cutShort();
    return bytes.substr(20, jsonEnd - 20);
}

/// Refuses what tinygltf would misread, or spend its stack or all memory on. Returns the names of the
/// buffers' files, in order.
std::vector<std::string> checkHeader(std::string_view text, const ModelBuilder& builder,
                                     const Progress& progress) {
    using Parsed = nlohmann::json;
    const auto keep = [&](int depth, Parsed::parse_event_t event, const Parsed& value) {
        if (depth > static_cast<int>(limits::nesting)) throw builder.damaged("its JSON is nested too deeply");
        if (event != Parsed::parse_event_t::key || depth != 1) return true;
        progress.reach(0);
        return value == "asset" || value == "extensionsRequired" || value == "buffers";
    };
    Parsed header = Parsed::parse(text, keep, /*allow_exceptions=*/false);
    if (!header.is_object()) throw builder.damaged("it is not glTF, or is cut short");
    if (header["asset"].is_object() && header["asset"]["version"].dump(-1, ' ', true).starts_with("\"1"))
        throw Error("{}: is glTF 1; export it as glTF 2 from your 3D program", builder.source());
    for (const auto& [extension, name] :
         {std::pair("KHR_draco_mesh_compression", "Draco"), std::pair("EXT_meshopt_compression", "meshopt"),
          std::pair("KHR_meshopt_compression", "meshopt")}) {
        if (std::count(header["extensionsRequired"].begin(), header["extensionsRequired"].end(),
                       Parsed(extension)) > 0)
            throw Error(
                "{}: is compressed with {}, which Ropewalk does not read; export it again with compression "
                "turned off",
                builder.source(), name);
    }
    const auto isInside = [](const Parsed& buffer) {
        return !buffer.contains("uri") || !buffer["uri"].is_string() ||
               buffer["uri"].get_ref<const std::string&>().empty();
    };
    if (std::count_if(header["buffers"].begin(), header["buffers"].end(), isInside) > 1)
        throw builder.damaged("several of its buffers have no file");
    std::vector<std::string> names;
    for (const Parsed& buffer : header["buffers"]) {
        if (isInside(buffer)) continue;
        const auto& uri = buffer["uri"].get_ref<const std::string&>();
        if (!tinygltf::IsDataURI(uri)) names.push_back(withoutPercentEscapes(uri));
    }
    return names;
}

/// Reads the buffers' files for tinygltf, which may touch no others.
struct BufferFiles {
    ModelBuilder& builder;
    const Progress& progress;
    /// tinygltf's own version of a name has a space for each plus sign.
    std::vector<std::string> names;
    std::size_t next = 0;
    std::size_t total = 0;

    static bool read(std::vector<unsigned char>* out, std::string* /*error*/, const std::string& /*name*/,
                     void* user) {
        auto& files = *static_cast<BufferFiles*>(user);
        files.progress.reach(0.2);
        if (files.next == files.names.size()) throw files.builder.damaged("a buffer has no file");
        std::string bytes;
        try {
            bytes = readFile(files.builder.findFile(files.names[files.next++]));
        } catch (const Error& cause) {
            throw Error("{}: its data file {}; put it beside the model, or export a .glb",
                        files.builder.source(), cause.what());
        }
        files.total += bytes.size();
        if (files.total > limits::fileBytes)
            throw Error(
                "{}: its data files pass the limit of {} MB; export only the part of the level that you need",
                files.builder.source(), limits::fileMegabytes);
        out->assign(bytes.begin(), bytes.end());
        return true;
    }
};

/// Keeps an image of a data URI as it is. One in a buffer view is read later, once the view has been checked.
bool keepEncoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                 int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
    return true;
}

template <class Number>
double componentAt(std::string_view bytes, std::size_t index, bool normalized) {
    const auto value = static_cast<double>(numberAt<Number>(bytes, index * sizeof(Number)));
    return normalized ? std::max(value / std::numeric_limits<Number>::max(), -1.0) : value;
}

}  // namespace

std::string withoutPercentEscapes(std::string_view uri) {
    std::string text;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned char byte = 0;
        const bool escape = uri[i] == '%' && i + 2 < uri.size() &&
                            std::from_chars(&uri[i + 1], &uri[i + 2] + 1, byte, 16).ptr == &uri[i + 2] + 1;
        text += escape ? static_cast<char>(byte) : uri[i];
        if (escape) i += 2;
    }
    return text;
}

GltfDocument::GltfDocument(std::string_view bytes, ModelBuilder& builder, const Progress& progress)
    : builder_(builder) {
    const bool binary = bytes.starts_with("glTF");
    parse(bytes, binary, checkHeader(binary ? jsonChunkOf(bytes, builder) : bytes, builder, progress),
          progress);
}

void GltfDocument::parse(std::string_view bytes, bool binary, std::vector<std::string> dataFiles,
                         const Progress& progress) {
    BufferFiles files{builder_, progress, std::move(dataFiles)};
    tinygltf::FsCallbacks callbacks{};
    callbacks.FileExists = [](const std::string& /*name*/, void* /*user*/) { return true; };
    callbacks.ExpandFilePath = [](const std::string& name, void* /*user*/) { return name; };
    callbacks.ReadWholeFile = BufferFiles::read;
    callbacks.user_data = &files;
    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks(callbacks);
    parser.SetImageLoader(keepEncoded, nullptr);
    std::string error;
    std::string warning;
    const auto size = static_cast<unsigned>(bytes.size());
    try {
        const auto* start = reinterpret_cast<const unsigned char*>(bytes.data());
        if (binary ? parser.LoadBinaryFromMemory(&model_, &error, &warning, start, size)
                   : parser.LoadASCIIFromString(&model_, &error, &warning, bytes.data(), size, ""))
            return;
    } catch (const std::out_of_range&) {
        error = "a buffer or an image is empty";
    } catch (const nlohmann::json::exception& cause) {
        error = cause.what();
    }
    throw builder_.damaged(inQuotes(trimmed(error.substr(0, error.find('\n')))));
}

std::string_view GltfDocument::bufferView(int index) const {
    const tinygltf::BufferView& view = at(model_.bufferViews, index, "buffer view");
    const std::vector<unsigned char>& data = at(model_.buffers, view.buffer, "buffer").data;
    if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset)
        throw builder_.damaged(fmt::format("buffer view {} runs past the end of its buffer", index));
    return {reinterpret_cast<const char*>(data.data()) + view.byteOffset, view.byteLength};
}

void GltfDocument::bind(Accessor& items, int view, std::size_t offset, std::size_t stride) const {
    if (items.componentType_ < TINYGLTF_COMPONENT_TYPE_BYTE ||
        items.componentType_ > TINYGLTF_COMPONENT_TYPE_FLOAT)
        throw builder_.damaged("an accessor has an unknown type");
    const std::string_view bytes = bufferView(view);
    const std::size_t size = items.components_ * static_cast<std::size_t>(tinygltf::GetComponentSizeInBytes(
                                                     static_cast<std::uint32_t>(items.componentType_)));
    items.stride_ = std::max(stride, size);
    if (offset > bytes.size() || size > bytes.size() - offset ||
        items.count_ > (bytes.size() - offset - size) / items.stride_ + 1)
        throw builder_.damaged(fmt::format("an accessor runs past the end of buffer view {}", view));
    items.bytes_ = bytes.substr(offset);
}

GltfDocument::Accessor GltfDocument::accessor(int index) const {
    const tinygltf::Accessor& source = at(model_.accessors, index, "accessor");
    Accessor items;
    items.count_ = source.count;
    items.components_ = static_cast<std::size_t>(
        std::clamp(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(source.type)), 1, 4));
    items.componentType_ = source.componentType;
    items.normalized_ = source.normalized;
    Accessor values = items;
    if (source.bufferView >= 0)
        bind(items, source.bufferView, source.byteOffset,
             at(model_.bufferViews, source.bufferView, "buffer view").byteStride);
    if (!source.sparse.isSparse) return items;
    Accessor indices;
    indices.count_ = values.count_ = static_cast<std::size_t>(source.sparse.count);
    indices.components_ = 1;
    indices.componentType_ = source.sparse.indices.componentType;
    bind(indices, source.sparse.indices.bufferView,
         static_cast<std::size_t>(source.sparse.indices.byteOffset), 0);
    bind(values, source.sparse.values.bufferView, static_cast<std::size_t>(source.sparse.values.byteOffset),
         0);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        if (const double at = indices[i].x; at >= 0 && at < 1e10)
            items.replaced_[static_cast<std::size_t>(at)] = values[i];
    }
    return items;
}

glm::dvec4 GltfDocument::Accessor::operator[](std::size_t index) const {
    if (const auto found = replaced_.find(index); found != replaced_.end()) return found->second;
    glm::dvec4 item(0);
    for (std::size_t i = 0; i < components_ && !bytes_.empty(); ++i) {
        const std::string_view bytes = bytes_.substr(index * stride_);
        double& value = item[static_cast<int>(i)];
        switch (componentType_) {
            case TINYGLTF_COMPONENT_TYPE_BYTE: value = componentAt<std::int8_t>(bytes, i, normalized_); break;
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
                value = componentAt<std::uint8_t>(bytes, i, normalized_);
                break;
            case TINYGLTF_COMPONENT_TYPE_SHORT:
                value = componentAt<std::int16_t>(bytes, i, normalized_);
                break;
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
                value = componentAt<std::uint16_t>(bytes, i, normalized_);
                break;
            case TINYGLTF_COMPONENT_TYPE_FLOAT: value = componentAt<float>(bytes, i, false); break;
            default: value = componentAt<std::uint32_t>(bytes, i, false);
        }
    }
    return item;
}

}  // namespace ropewalk
