#include <unordered_set>

#include <fmt/format.h>

#include "base/generic/overloaded.h"
#include "formats/exporting/collision_shapes.h"
#include "formats/exporting/encoding.h"
#include "formats/exporting/flat_line.h"
#include "formats/exporting/game_object.h"
#include "formats/exporting/material.h"
#include "formats/exporting/props/flat_props.h"
#include "formats/exporting/props/prop_looks.h"
#include "formats/formats.h"
#include "geometry/regions/parts.h"

// assets/unity/Editor/LevelFile.cs declares these keys for the importer. Unity's JsonUtility reads neither
// nested arrays nor dictionaries, and cannot tell a missing object from an empty one. So coordinates are flat
// lists, what an object may lack is a list, and every record has all its keys.

namespace ropewalk {
namespace {

constexpr int unityFileVersion = 1;

/// Writes a member that lists the components of `valueOf(item)` for each item in turn.
template <class Items, class ValueOf>
void writeFloats(JsonWriter& out, std::string_view key, const Items& items, const ValueOf& valueOf) {
    out.key(key).beginArray(JsonLayout::Inline);
    for (const auto& item : items) {
        const auto value = valueOf(item);
        for (int i = 0; i < value.length(); ++i)
            out.raw(fmt::format("{}", static_cast<float>(value[i] + 0.0)));
    }
    out.end();
}

template <class Vec>
void writeFloats(JsonWriter& out, std::string_view key, Vec value) {
    writeFloats(out, key, std::array{value}, [](Vec same) { return same; });
}

/// Unity's front faces are clockwise.
void writeTriangles(JsonWriter& out, std::span<const Triangle> triangles) {
    out.key("triangles").beginArray(JsonLayout::Inline);
    for (const auto& [a, b, c] : triangles) out.value(a).value(c).value(b);
    out.end();
}

void writeProperties(JsonWriter& out, const Properties& properties) {
    const Overloaded typeOf{[](const std::string&) { return "string"; }, [](bool) { return "bool"; },
                            [](double) { return "float"; }, [](const Link&) { return "link"; },
                            [](std::int64_t) -> const char* { return "int"; }};
    out.key("properties").beginArray();
    for (const auto& [key, value] : properties) {
        out.beginObject(JsonLayout::Inline).member("key", key).member("type", std::visit(typeOf, value));
        out.member("value", plainText(value)).end();
    }
    out.end();
}

class UnityLevel {
public:
    explicit UnityLevel(const ExportJob& job) : job_(job), out_(job.output.open()), alphaModes_(job) {
        const std::optional<View> view = job.settings.view;
        if (view ? view != View::Perspective : isUprightLevel(job.scene, job.objects)) {
            flat_.emplace(job);
        } else {
            shapes_.emplace(job);
        }
    }

    void write() {
        out_.beginObject().member("format", "ropewalk-unity").member("version", unityFileVersion);
        out_.member("dimensions", flat_ ? 2 : 3).key("objects").beginArray();
        if (flat_) {
            flat_->forEachObject(LineWidths::Drawn,
                                 [&](const EvaluatedObject& item) { writeObject(item, nullptr); });
        } else {
            // Unity's standard shader cannot show both sides of a face.
            job_.forEachMesh(BackFaces::Keep, [&](const EvaluatedObject& item, const MeshView* mesh) {
                writeObject(item, mesh);
            });
        }
        out_.end();
        writeMaterials();
        out_.end().finish();
        for (const ObjectPtr& object : job_.objects) warnOfLostLinks(object);
    }

private:
    /// In 2D, X stays and Y runs up the view. In 3D, X is negated, as Unity does to any imported model.
    Vec3 inUnity(Vec3 value) const {
        if (!flat_) return {-value.x, value.y, value.z};
        return {value.x, flat_->plane() == Plane::XY ? value.y : -value.z, 0};
    }
    Vec3 local(Vec3 position) const { return inUnity(position - pivot_); }

    void writeObject(const EvaluatedObject& item, const MeshView* mesh) {
        const Role role = roleOf(item);
        pivot_ = flat_ ? flatPivotOf(item) : pivotOf(item);
        out_.beginObject().member("name", item.object->name).member("type", wordFor(role));
        const Object* parent = job_.scene.scene.parentOf(*item.object);
        out_.member("parent", parent != nullptr ? parent->name : "")
            .member("className", item.object->objectClass.name());
        writeFloats(out_, "position", inUnity(pivot_));
        out_.member("visible", !isArch(item));
        out_.member("oneWay", flat_ && isSolid(item) && isOneWay(job_, *item.object));
        writeProperties(out_, job_.propertiesOf(*item.object));
        written_.insert(item.object);
        writeThrows(item);
        const std::span<const Station> stations =
            item.sweep() != nullptr ? item.sweep()->line.stations : std::span<const Station>();
        writeFloats(out_, "centreLine", stations,
                    [&](const Station& station) { return local(station.position); });
        out_.member("closed", item.sweep() != nullptr && item.sweep()->line.closed);

        const std::vector<CollisionShape> shapes =
            shapes_ ? shapes_->of(item) : std::vector<CollisionShape>();
        const std::optional<Primitive> primitive = primitiveOf(item, shapes);
        out_.key("primitives").beginArray();
        if (primitive) writePrimitive(*primitive);
        out_.end().key("paths").beginArray();
        if (flat_ && !primitive && (item.area() || isSolid(item))) writePaths(item);
        out_.end().key("lines").beginArray();
        if (flat_ && item.sweep() != nullptr && !item.sweep()->isPath()) writeLine(item);
        out_.end().key("meshes").beginArray();
        if (mesh != nullptr && role != Role::Zone) writeMesh(*mesh, pivot_, materialIndex(item));
        out_.end().key("props").beginArray();
        if (flat_) {
            writeFlatProps(item);
        } else {
            writeProps(item);
        }
        out_.end().key("colliders").beginArray();
        if (!primitive) writeColliders(shapes);
        out_.end().end();
    }

    void warnOfLostLinks(const ObjectPtr& owner) const {
        for (const auto& [key, value] : propertiesOf(*owner)) {
            const auto* link = std::get_if<Link>(&value);
            const ObjectPtr target = link != nullptr ? job_.scene.scene.find(link->target) : nullptr;
            if (target && written_.contains(owner) && !written_.contains(target))
                warnOfLostLink(job_, *owner, key, *target);
        }
    }

    void writeThrows(const EvaluatedObject& item) {
        out_.key("throws").beginArray();
        for (const EngineLaunch& launch :
             throwsOf(job_, item, flat_ ? EngineStep::Box2D : EngineStep::PhysX)) {
            writeFloats(out_.beginObject(JsonLayout::Inline), "start", local(launch.start));
            for (const auto& [key, velocity] : launch.velocities(/*stepped=*/true))
                writeFloats(out_, key, inUnity(velocity));
            writeFloats(out_, "gravity", inUnity(launch.gravity));
            out_.member("time", launch.time).member("linear_damp", launch.drag).end();
        }
        out_.end();
    }

    void writePaths(const EvaluatedObject& item) {
        const Area area = item.area().value_or(Area{.plane = flat_->plane()});
        for (const Ring& ring :
             item.area() ? outlineOf(item.fill()) : outlineOf(flatColliderOf(item, area.plane))) {
            writeFloats(out_.beginObject(JsonLayout::Inline), "points", ring,
                        [&](Vec2 point) { return Vec2(local(area.toWorld(point))); });
            out_.end();
        }
    }

    void writeLine(const EvaluatedObject& item) {
        const Stroke& stroke = item.sweep()->stroke;
        const bool round = stroke.profile == Profile::Tube || stroke.join == Join::Round;
        out_.beginObject()
            .member("material", materialIndex(item))
            .member("width", drawnLineOf(*item.sweep(), flat_->plane()).second);
        out_.member("roundJoins", round).member("roundCaps", stroke.cap == Cap::Round);
        writeFloats(out_, "textureScale", textureRepeatsOf(stroke));
        writeFloats(out_, "taper", taperOf(item.sweep()->line, *flat_), [](Vec2 knot) { return knot; });
        out_.end();
    }

    void writeProps(const EvaluatedObject& item) {
        for (const PropLook& look : propLooksOf(item)) {
            out_.beginObject().member("name", look.name()).key("meshes").beginArray();
            for (PropLook::Part& part : look.parts(job_)) {
                if (part.material.doubleSided) addBackFaces(part.mesh);
                writeMesh(viewOf(part.mesh), Vec3(0), materialIndex(part.material, look.name()));
            }
            const std::vector<Affine> placements = look.placements();
            writeFloats(out_.end(), "positions", placements,
                        [&](const Affine& placement) { return local(placement.shift); });
            // Mirroring X reverses a turn about the other two axes.
            writeFloats(out_, "rotations", placements, [](const Affine& placement) {
                return PropPose(placement).rotation * glm::dvec4(1, -1, -1, 1);
            });
            out_.member("scale", PropPose(placements[0]).scale).end();
        }
    }

    /// All the copies of one colour are one flat mesh.
    void writeFlatProps(const EvaluatedObject& item) {
        const Plane plane = flat_->plane();
        std::map<Color, Mesh> meshes;
        forEachFlatProp(item, plane, [&](const FlatProp& prop) {
            Mesh& mesh = meshes[prop.color];
            const auto first = static_cast<VertexId>(mesh.vertices.size());
            for (const Vec2 point : prop.fill.points)
                mesh.vertices.push_back({fromPlane(plane, prop(point), 0), normalOf(plane), Vec2(0)});
            for (const auto& [a, b, c] : prop.fill.triangles)
                mesh.triangles.push_back({first + a, first + b, first + c});
        });
        for (const auto& [color, mesh] : meshes) {
            out_.beginObject().member("name", "props").key("meshes").beginArray();
            writeMesh(viewOf(mesh), pivot_, materialIndex({color}, "props"));
            writeFloats(out_.end(), "positions", Vec3(0));
            writeFloats(out_, "rotations", glm::dvec4(0, 0, 0, 1));
            out_.member("scale", 1).end();
        }
    }

    void writeMesh(const MeshView& mesh, Vec3 origin, std::size_t material) {
        out_.beginObject().member("material", material);
        writeFloats(out_, "positions", mesh.vertices,
                    [&](const Vertex& vertex) { return inUnity(vertex.position - origin); });
        writeFloats(out_, "normals", mesh.vertices,
                    [&](const Vertex& vertex) { return inUnity(vertex.normal); });
        writeFloats(out_, "uvs", mesh.vertices, [](const Vertex& vertex) { return vertex.uv; });
        writeTriangles(out_, mesh.triangles);
        out_.end();
    }

    /// Unity has boxes and circles, but no cylinder.
    std::optional<Primitive> primitiveOf(const EvaluatedObject& item,
                                         const std::vector<CollisionShape>& shapes) const {
        const std::optional<Area> area = item.area();
        if (flat_ && area && area->boxOrCircle())
            return Primitive{area->boxOrCircle()->leastTurned(), area->isCircle(), area->plane, area->offset,
                             area->offset};
        return !shapes.empty() && shapes[0].primitive && !shapes[0].primitive->cylinder ? shapes[0].primitive
                                                                                        : std::nullopt;
    }

    void writePrimitive(const Primitive& primitive) {
        const double angle = primitive.cylinder ? 0 : primitive.base.angle;
        const bool upright = primitive.plane == Plane::XY;
        // Each mirrored axis reverses the angle, and so does turning from X towards Z, which is negative
        // about Y.
        const Vec3 angles = flat_     ? unitZ * (upright ? angle : -angle)
                            : upright ? unitZ * -angle
                                      : unitY * angle;
        out_.beginObject(JsonLayout::Inline)
            .member("shape", primitive.cylinder ? "circle"
                             : flat_            ? "rectangle"
                                                : "box");
        writeFloats(out_, "centre", local(primitive.centre()));
        writeFloats(out_, "size", glm::abs(inUnity(primitive.size())));
        writeFloats(out_, "angles", angles);
        out_.end();
    }

    void writeColliders(const std::vector<CollisionShape>& shapes) {
        for (const CollisionShape& shape : shapes) {
            out_.beginObject().member("convex", shape.convex);
            writeFloats(out_, "positions", shape.positions, [&](Vec3 position) { return local(position); });
            writeTriangles(out_, shape.triangles);
            out_.end();
        }
    }

    std::size_t materialIndex(const EvaluatedObject& item) {
        return materialIndex(materialOf(job_, item), item.object->name);
    }

    /// A new one gets this name, or a numbered form of it, since the importer tells materials apart by name.
    std::size_t materialIndex(Material material, const std::string& name) {
        material.doubleSided = false;
        const auto [entry, fresh] = materialIndices_.try_emplace(material, materials_.size());
        if (fresh) materials_.emplace_back(materialNames_.claim(name), std::move(material));
        return entry->second;
    }

    void writeMaterials() {
        // Each texture is named after the first object that has it.
        std::vector<const std::pair<std::string, Material>*> textures;
        std::map<std::string, int> textureIndices{{"", -1}};
        out_.key("materials").beginArray();
        for (const auto& named : materials_) {
            const auto& [name, material] = named;
            const auto [texture, fresh] =
                textureIndices.try_emplace(material.texture, static_cast<int>(textures.size()));
            if (fresh) textures.push_back(&named);
            const Color color = material.color;
            writeFloats(out_.beginObject(JsonLayout::Inline).member("name", name), "color",
                        glm::dvec4(color.red, color.green, color.blue, color.alpha) / 255.0);
            out_.member("texture", texture->second)
                .member("alphaMode", wordFor(alphaModes_.of(material)))
                .end();
        }
        out_.end().key("textures").beginArray();
        for (const auto* named : textures) {
            const Image& image = *job_.image(named->second.texture).image;
            out_.beginObject().member("name", named->first);
            out_.member("png", base64(flat_ ? encodePng(turnedForLine(image)) : encodePng(image))).end();
        }
        out_.end();
    }

    const ExportJob& job_;
    JsonWriter out_;
    /// The first is set in 2D, and the second in 3D.
    std::optional<FlatProjection> flat_;
    std::optional<CollisionShapes> shapes_;
    /// That of the object that is being written.
    Vec3 pivot_{0};
    std::unordered_set<ObjectPtr> written_;
    AlphaModes alphaModes_;
    NameAllocator materialNames_;
    /// Each with the name of the first object that has it.
    std::vector<std::pair<std::string, Material>> materials_;
    std::map<Material, std::size_t> materialIndices_;
};

}  // namespace

void exportUnity(const ExportJob& job) {
    UnityLevel(job).write();
}

}  // namespace ropewalk
