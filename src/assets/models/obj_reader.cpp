#include <set>
#include <sstream>
#include <unordered_map>

#include <tiny_obj_loader.h>

#include "assets/models/model_builder.h"
#include "base/text.h"
#include "geometry/regions/fill.h"

namespace ropewalk {
namespace {

/// Lets tinyobjloader read text in memory, and tells us which line it has just read.
class TextCursor : public std::streambuf {
public:
    explicit TextCursor(std::string& text) { setg(text.data(), text.data(), text.data() + text.size()); }

    /// Without its keyword and any comment.
    std::string_view arguments() const {
        std::string_view line = done().substr(0, done().find_last_not_of("\r\n") + 1);
        line = trimmed(line.substr(line.find_last_of("\r\n") + 1));
        line.remove_prefix(std::min(line.find_first_of(" \t"), line.size()));
        return trimmed(line.substr(0, std::min(line.find(" #"), line.find("\t#"))));
    }
    std::size_t lineNumber() const {
        return static_cast<std::size_t>(std::ranges::count(done().substr(0, done().size() - 1), '\n')) + 1;
    }
    double share() const {
        return static_cast<double>(done().size()) / static_cast<double>(egptr() - eback());
    }

private:
    std::string_view done() const { return {eback(), gptr()}; }
};

/// The triangles of a flat face of any shape, as indices into its corners.
std::vector<Triangle> trianglesOfFace(const std::vector<Vec3>& corners) {
    Vec3 normal(0);
    for (std::size_t i = 2; i < corners.size(); ++i)
        normal += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    std::vector<Triangle> triangles;
    bool fans = true;
    for (VertexId i = 2; i < corners.size(); ++i) {
        triangles.push_back({0, i - 1, i});
        fans =
            fans && glm::dot(glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]), normal) >= 0;
    }
    if (fans) return triangles;
    const Vec3 size = glm::abs(normal);
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    Ring ring;
    std::map<std::pair<double, double>, VertexId> cornerAt;
    for (VertexId i = 0; i < corners.size(); ++i) {
        ring.emplace_back(corners[i][(axis + 1) % 3],
                          normal[axis] < 0 ? 0 - corners[i][(axis + 2) % 3] : corners[i][(axis + 2) % 3]);
        cornerAt[{ring.back().x, ring.back().y}] = i;
    }
    const Fill fill = fillRings({ring}, FillRule::EvenOdd, {}, /*mostCrossings=*/corners.size());
    const auto known = [&](Vec2 point) { return cornerAt.contains({point.x, point.y}); };
    // A face that crosses itself has no one right answer, and keeps the fan.
    if (fill.triangles.empty() || !std::ranges::all_of(fill.points, known)) return triangles;
    triangles = fill.triangles;
    for (Triangle& triangle : triangles) {
        for (VertexId& corner : triangle)
            corner = cornerAt.at({fill.points[corner].x, fill.points[corner].y});
    }
    return triangles;
}

class ObjReader final : public tinyobj::MaterialReader {
public:
    ObjReader(std::string& text, ModelBuilder& builder, const Progress& progress)
        : cursor_(text), builder_(builder), progress_(progress) {}

    void run() {
        tinyobj::callback_t callbacks;
        callbacks.vertex_cb = [](void* self, double x, double y, double z, double /*w*/) {
            of(self).addPosition({x, y, z});
        };
        callbacks.normal_cb = [](void* self, double x, double y, double z) {
            of(self).normals_.push_back(packedNormal({x, y, z}));
        };
        callbacks.texcoord_cb = [](void* self, double u, double v, double /*w*/) {
            of(self).uvs_.emplace_back(u, v);
        };
        callbacks.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
            of(self).addFace({corners, static_cast<std::size_t>(count)});
        };
        callbacks.usemtl_cb = [](void* self, const char* name, int /*index*/) {
            of(self).usePart(std::string(trimmed(name)));
        };
        usePart("");
        std::istream stream(&cursor_);
        tinyobj::LoadObjWithCallback(stream, callbacks, this, this);
        for (auto& [name, part] : parts_) finishPart(name, part);
    }

    /// Reads the files of an `mtllib` line. tinyobjloader splits it at spaces, but Blender leaves them in a
    /// name.
    bool operator()(const std::string& /*word*/, std::vector<tinyobj::material_t>* /*materials*/,
                    std::map<std::string, int>* /*indices*/, std::string* /*warning*/,
                    std::string* /*error*/) override {
        const std::string line(cursor_.arguments());
        const std::vector<std::string> words = splitTrimmed(line, ' ');
        const bool several = std::ranges::all_of(
            words, [](const std::string& word) { return lowerCase(word).ends_with(".mtl"); });
        for (const std::string& name : several ? words : std::vector{line}) readLibrary(name);
        return true;
    }

private:
    using Corner = std::array<VertexId, 3>;
    struct CornerHash {
        std::size_t operator()(const Corner& corner) const {
            return corner[0] + 31 * (corner[1] + 31 * std::size_t{corner[2]});
        }
    };
    /// The faces of one material. A corner is a position, a texture coordinate and a normal, each counted
    /// from 1.
    struct Part {
        std::vector<Triangle> triangles;
        std::vector<Corner> corners;
        std::unordered_map<Corner, VertexId, CornerHash> vertexOf;
    };

    static ObjReader& of(void* self) { return *static_cast<ObjReader*>(self); }
    Error damagedLine(std::string_view cause) const {
        return builder_.damaged(fmt::format("line {} {}", cursor_.lineNumber(), cause));
    }
    void report(std::size_t count) const {
        if (count % 4096 == 0) progress_.reach(cursor_.share());
    }

    void usePart(const std::string& material) {
        part_ = &parts_[material];
        if (parts_.size() > limits::modelInstances) throw damagedLine("passes the limit on materials");
    }

    void readLibrary(const std::string& name) {
        if (!libraries_.insert(name).second) return;
        progress_.reach(cursor_.share());
        try {
            std::string text = readFile(builder_.findFile(name));
            if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
            std::istringstream stream(text);
            std::map<std::string, int> indices;
            std::vector<tinyobj::material_t> materials;
            std::string ignored;
            tinyobj::LoadMtl(&indices, &materials, &stream, &ignored, &ignored);
            for (const tinyobj::material_t& material : materials)
                materials_.try_emplace(std::string(trimmed(material.name)), material);
        } catch (const Error& cause) {
            builder_.warn(fmt::format("Its material file {}, so it is grey. Put the file beside the model.",
                                      cause.what()));
        }
    }

    /// tinyobjloader reads what is not a number as 0, and drops a colour, so the line is looked at here too.
    void addPosition(Vec3 position) {
        std::array<double, 6> numbers{};
        std::size_t count = 0;
        std::string_view rest = cursor_.arguments();
        for (; count < 6; rest = trimmed(rest)) {
            if (rest.starts_with('+')) rest.remove_prefix(1);
            const std::optional<double> number = takeNumber(rest);
            if (!number) break;
            numbers[count++] = *number;
        }
        if (count < 3)
            throw damagedLine(rest.starts_with(',')
                                  ? "has a comma in a vertex, where OBJ has points and spaces"
                                  : "is not a vertex of three numbers");
        if (!(largestCoordinate(position) <= limits::coordinate))
            throw damagedLine("has a vertex past the limit on coordinates");
        report(positions_.size());
        positions_.push_back(position);
        if (count < 6 || !builder_.wantsAppearance()) return;
        const Vec3 color(numbers[3], numbers[4], numbers[5]);
        colors_.resize(positions_.size(), glm::u8vec4(255));
        colors_.back() = {
            glm::round(glm::clamp(largestCoordinate(color) > 1 ? color : color * 255.0, 0.0, 255.0)), 255};
    }

    void addFace(std::span<const tinyobj::index_t> corners) {
        // A negative index counts back from the latest. One that names nothing becomes 0.
        const auto resolved = [](int index, std::size_t count) {
            const std::int64_t number = index < 0 ? static_cast<std::int64_t>(count) + 1 + index : index;
            return number > 0 && number <= static_cast<std::int64_t>(count) ? static_cast<VertexId>(number)
                                                                            : 0;
        };
        report(++faceCount_);
        faceVertices_.clear();
        facePositions_.clear();
        for (const tinyobj::index_t& index : corners) {
            const bool shown = builder_.wantsAppearance();
            const Corner corner{resolved(index.vertex_index, positions_.size()),
                                shown ? resolved(index.texcoord_index, uvs_.size()) : 0,
                                shown ? resolved(index.normal_index, normals_.size()) : 0};
            // tinyobjloader takes the words of a comment for more corners.
            if (corner[0] == 0 &&
                splitTrimmed(oneLine(cursor_.arguments()), ' ').size() == faceVertices_.size())
                break;
            if (corner[0] == 0) throw damagedLine("names a vertex that does not exist");
            const auto [entry, fresh] =
                part_->vertexOf.try_emplace(corner, static_cast<VertexId>(part_->corners.size()));
            if (fresh) part_->corners.push_back(corner);
            faceVertices_.push_back(entry->second);
            facePositions_.push_back(positions_[corner[0] - 1]);
        }
        builder_.countTriangles(std::max<std::size_t>(faceVertices_.size(), 2) - 2);
        for (const auto& [a, b, c] : trianglesOfFace(facePositions_))
            part_->triangles.push_back({faceVertices_[a], faceVertices_[b], faceVertices_[c]});
    }

    void applyMaterial(const tinyobj::material_t& material, ModelBuilder::MeshSource& source) {
        const auto channel = [](double value) { return value > 0 ? std::min(value, 1.0) : 0; };
        // Blender writes linear light. In most programs a texture replaces the colour.
        source.mesh.color = {srgbChannel(channel(material.diffuse[0])),
                             srgbChannel(channel(material.diffuse[1])),
                             srgbChannel(channel(material.diffuse[2]))};
        if (!material.diffuse_texname.empty())
            source.texture = builder_.textureFile(std::string(trimmed(material.diffuse_texname)));
        if (source.texture) source.mesh.color = Color::rgb(0xffffff);
        if (material.dissolve > 0) source.mesh.color = source.mesh.color.faded(channel(material.dissolve));
        source.cutOut = !material.alpha_texname.empty();
    }

    void finishPart(const std::string& name, Part& part) {
        if (part.triangles.empty()) return;
        part.vertexOf = {};
        ModelBuilder::MeshSource source{.triangles = std::move(part.triangles)};
        if (const auto material = materials_.find(name); material != materials_.end())
            applyMaterial(material->second, source);
        if (!colors_.empty()) source.mesh.color = Color::rgb(0xffffff);
        // Floats would be too coarse for a survey's coordinates, so those are measured from a point nearby.
        const Vec3 origin = glm::round(positions_[part.corners[0][0] - 1] / 8192.0) * 8192.0;
        source.mesh.placements = {{.shift = origin}};
        VertexAttributes& attributes = source.mesh.attributes;
        source.positions.reserve(part.corners.size());
        for (const auto& [position, uv, normal] : part.corners) {
            source.positions.emplace_back(positions_[position - 1] - origin);
            if (!builder_.wantsAppearance()) continue;
            if (source.texture) attributes.uvs.push_back(uv > 0 ? uvs_[uv - 1] : glm::vec2(0));
            if (!normals_.empty())
                attributes.normals.push_back(normal > 0 ? normals_[normal - 1] : glm::i8vec4(0));
            if (!colors_.empty())
                attributes.colors.push_back(position <= colors_.size() ? colors_[position - 1]
                                                                       : glm::u8vec4(255));
        }
        builder_.add(std::move(source));
    }

    TextCursor cursor_;
    ModelBuilder& builder_;
    const Progress& progress_;
    std::vector<Vec3> positions_;
    std::vector<glm::u8vec4> colors_;
    std::vector<glm::i8vec4> normals_;
    std::vector<glm::vec2> uvs_;
    std::set<std::string> libraries_;
    std::map<std::string, tinyobj::material_t> materials_;
    /// By the material's name.
    std::map<std::string, Part> parts_;
    Part* part_ = nullptr;
    std::size_t faceCount_ = 0;
    std::vector<VertexId> faceVertices_;
    std::vector<Vec3> facePositions_;
};

}  // namespace

void readObj(std::string bytes, ModelBuilder& builder, const Progress& progress) {
    // A backslash continues a line, except in a comment.
    for (std::size_t at = 0; (at = bytes.find_first_of("#\\", at)) != std::string::npos; ++at) {
        if (bytes[at] == '#') at = std::min(bytes.find('\n', at), bytes.size() - 1);
        const std::size_t length = bytes.compare(at, 3, "\\\r\n") == 0 ? 3
                                   : bytes.compare(at, 2, "\\\n") == 0 ? 2
                                                                       : 0;
        bytes.replace(at, length, length, ' ');
    }
    ObjReader(bytes, builder, progress).run();
}

}  // namespace ropewalk
