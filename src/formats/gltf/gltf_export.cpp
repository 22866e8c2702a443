#include <array>
#include <map>
#include <ranges>

#include "base/text.h"
#include "formats/exporting/game_object.h"
#include "formats/formats.h"
#include "formats/gltf/gltf_extras.h"
#include "formats/gltf/gltf_meshes.h"
#include "formats/gltf/gltf_rig.h"
#include "formats/gltf/import_hints.h"
#include "formats/godot/godot_text.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// Places the node of a box or a cylinder, which OMI_physics_shape centres on it. A cylinder's axis is Y.
void writePlacement(JsonWriter& out, const Primitive& primitive, Vec3 pivot) {
    out.member("translation", primitive.centre() - pivot + 0.0);
    const bool upright = primitive.plane == Plane::XY;
    const Vec3 axis = !upright ? -unitY : primitive.cylinder ? unitX : unitZ;
    const double degrees = !primitive.cylinder ? primitive.base.angle : upright ? 90 : 0;
    if (degrees == 0) return;
    const Vec2 half = headingAt(degrees / 2);
    const Vec3 vector = axis * half.y + 0.0;
    out.key("rotation").points(std::array{vector.x, vector.y, vector.z, half.x});
}

/// Adds a node for each object. With colliders, a polygon's or a solid rope's node is a body of the extension
/// OMI_physics_body, and its mesh and shapes are its children. An animated rope has bones, which carry its
/// props, and its skinned mesh is at the root, as glTF asks.
class GltfNodes {
public:
    GltfNodes(const ExportJob& job, GltfFile& file) : job_(job), file_(file), meshes_(job, file) {
        if (job.settings.colliders) shapes_.emplace(job);
        for (const ObjectPtr& object : job.objects) partNames_.reserve(godotNodeName(object->name));
    }

    void add(const EvaluatedObject& item, const MeshView* mesh) {
        if (const std::optional<std::string_view> hint = godotImportHint(item.object->name))
            job_.warn(*item.object, fmt::format("has a name in which Godot's importer takes {} as a command "
                                                "to change the node; rename it",
                                                inQuotes(*hint)));
        if (isGroup(*item.object)) {
            groups_.emplace_back(item.object, members_[item.object->parent.id].size());
            members_[item.object->parent.id].emplace_back();
            return;
        }
        const Vec3 pivot = pivotOf(item);
        const std::vector<CollisionShape> shapes =
            shapes_ ? shapes_->of(item) : std::vector<CollisionShape>();
        const bool body = !shapes.empty() || (shapes_ && item.area());
        // A game does not show a path or a throw.
        const bool shown = mesh != nullptr && !body && !(shapes_ && isArch(item));
        const bool line = !shapes_ && item.sweep() != nullptr && item.sweep()->isPath() && !item.props();
        const LineMotion* motion =
            job_.animation != nullptr ? job_.animation->motionOf(item.object->id) : nullptr;
        std::vector<std::size_t> children =
            body ? addParts(item, motion != nullptr ? nullptr : mesh, shapes, pivot)
                 : std::vector<std::size_t>();
        if (motion != nullptr && (shown || line || (body && mesh != nullptr)))
            return addSkinned(item, mesh, *motion, children);
        if (motion != nullptr && item.props()) {
            GltfRig rig = rigOf(item, *motion);
            std::ranges::copy(addBones(item, rig), std::back_inserter(children));
        } else {
            children = addProps(item, nullptr, {std::move(children)})[0];
        }
        members_[item.object->parent.id].push_back(file_.nodes.add([&](JsonWriter& out) {
            out.member("name", item.object->name);
            if (pivot != Vec3(0)) out.member("translation", pivot + 0.0);
            if (shown) out.member("mesh", meshes_.addMesh(item, *mesh, pivot));
            if (line) out.member("mesh", meshes_.addLine(item, pivot));
            if (!children.empty()) out.key("children").points(children);
            if (body && !children.empty()) writeBody(out, isSolid(item), children);
            writeExtras(out, job_, item);
        }));
    }

    /// A group's node lists those of its members, so the groups are added last, from the inside out.
    void addGroups() {
        for (const auto& [group, index] : std::views::reverse(groups_)) {
            const Object& object = *group;
            const EvaluatedObject item = job_.scene[group];
            members_[object.parent.id][index] = file_.nodes.add([&](JsonWriter& out) {
                out.member("name", object.name);
                if (!members_[object.id].empty()) out.key("children").points(members_[object.id]);
                writeExtras(out, job_, item);
            });
        }
        file_.roots = std::move(members_[0]);
        file_.roots.insert(file_.roots.end(), skinned_.begin(), skinned_.end());
    }

private:
    static JsonWriter& beginPhysics(JsonWriter& out, std::string_view key) {
        return out.key("extensions")
            .beginObject()
            .key("OMI_physics_body")
            .beginObject()
            .key(key)
            .beginObject();
    }

    static void writeBody(JsonWriter& out, bool solid, const std::vector<std::size_t>& children) {
        if (solid) {
            beginPhysics(out, "motion").member("type", "static");
        } else {
            beginPhysics(out, "trigger").key("nodes").points(children);
        }
        out.end().end().end();
    }

    /// Godot numbers any name that occurs twice in the file, so no part may take an object's.
    template <class Write>
    std::size_t addChild(const Object& owner, const std::string& suffix, std::string_view type,
                         const Write& writeContent) {
        return file_.nodes.add([&](JsonWriter& out) {
            writeContent(out.member("name", partNames_.claim(godotNodeName(owner.name + suffix))));
            writePartExtras(out, type);
        });
    }

    /// Appends each copy to the children of the bone that carries it, or without a rig to those of the rope.
    std::vector<std::vector<std::size_t>> addProps(const EvaluatedObject& item, const GltfRig* rig,
                                                   std::vector<std::vector<std::size_t>> children) {
        std::size_t number = 0;
        for (const PropLook& look : propLooksOf(item)) {
            const std::size_t mesh = meshes_.addProp(look);
            const Vec3 pivot = pivotOf(item);
            for (const std::size_t copy : look.copies()) {
                const Affine& placement = look.set->placements[copy];
                const std::size_t bone =
                    rig != nullptr ? rig->boneAt(look.set->layout.distanceOf(copy, item.sweep()->length)) : 0;
                const Vec3 shift = placement.shift - (rig != nullptr ? rig->positionOf(bone) : pivot);
                children[bone].push_back(addChild(
                    *item.object, fmt::format(" {} {}", look.name(), ++number), "prop", [&](JsonWriter& out) {
                        const PropPose pose(placement);
                        out.member("mesh", mesh)
                            .member("translation", roundedTo(shift, 1e-6 * std::min(pose.scale, 1.0)) + 0.0);
                        out.key("rotation")
                            .points(std::array{pose.rotation.x, pose.rotation.y, pose.rotation.z,
                                               pose.rotation.w});
                        if (pose.scale != 1) out.member("scale", Vec3(pose.scale));
                    }));
            }
        }
        return children;
    }

    GltfRig rigOf(const EvaluatedObject& item, const LineMotion& motion) {
        if (!times_) times_ = GltfRig::addFrameTimes(*job_.animation, file_);
        return {item, motion, file_, *times_};
    }

    /// Returns their nodes, which are for a parent at the rope's pivot.
    std::vector<std::size_t> addBones(const EvaluatedObject& item, GltfRig& rig) {
        const Vec3 pivot = pivotOf(item);
        std::vector<std::size_t> nodes;
        for (const std::vector<std::size_t>& props :
             addProps(item, &rig, std::vector<std::vector<std::size_t>>(rig.boneCount()))) {
            const std::size_t bone = nodes.size();
            nodes.push_back(
                addChild(*item.object, fmt::format(" Bone {}", bone + 1), "bone", [&](JsonWriter& out) {
                    out.member("translation", rig.positionOf(bone) - pivot + 0.0);
                    if (!props.empty()) out.key("children").points(props);
                }));
            rig.animate(bone, nodes.back(), pivot);
        }
        return nodes;
    }

    /// The rope's name and data go to its body if it has `shapes`, and otherwise to its mesh.
    void addSkinned(const EvaluatedObject& item, const MeshView* mesh, const LineMotion& motion,
                    const std::vector<std::size_t>& shapes) {
        const Object& object = *item.object;
        GltfRig rig = rigOf(item, motion);
        const std::vector<std::size_t> bones = addBones(item, rig);
        const auto writeMesh = [&](JsonWriter& out) {
            out.member("mesh", mesh != nullptr ? meshes_.addMesh(item, *mesh, Vec3(0), &rig)
                                               : meshes_.addLine(item, Vec3(0), &rig));
            out.member("skin", rig.addSkin(bones));
        };
        const auto writeParent = [&](JsonWriter& out, const std::vector<std::size_t>& children) {
            out.member("translation", pivotOf(item) + 0.0).key("children").points(children);
        };
        const auto addNamed = [&](const auto& write) {
            return file_.nodes.add([&](JsonWriter& out) {
                write(out.member("name", object.name));
                writeExtras(out, job_, item);
            });
        };
        std::vector<std::size_t>& siblings = members_[object.parent.id];
        siblings.push_back(
            addChild(object, " Bones", "bones", [&](JsonWriter& out) { writeParent(out, bones); }));
        skinned_.push_back(shapes.empty() ? addNamed(writeMesh)
                                          : addChild(object, " Mesh", "mesh", writeMesh));
        if (shapes.empty()) return;
        siblings.push_back(addNamed([&](JsonWriter& out) {
            writeParent(out, shapes);
            writeBody(out, /*solid=*/true, shapes);
        }));
    }

    std::vector<std::size_t> addParts(const EvaluatedObject& item, const MeshView* mesh,
                                      const std::vector<CollisionShape>& shapes, Vec3 pivot) {
        const bool solid = isSolid(item);
        std::vector<std::size_t> parts;
        const auto addPart = [&](const char* suffix, std::string_view type, const auto& writeContent) {
            parts.push_back(addChild(*item.object, suffix, type, writeContent));
        };
        if (solid && mesh != nullptr)
            addPart(" Mesh", "mesh",
                    [&](JsonWriter& out) { out.member("mesh", meshes_.addMesh(item, *mesh, pivot)); });
        for (const CollisionShape& shape : shapes) {
            addPart(" Shape", "shape", [&](JsonWriter& out) {
                if (shape.primitive) writePlacement(out, *shape.primitive, pivot);
                beginPhysics(out, solid ? "collider" : "trigger")
                    .member("shape", meshes_.addShape(shape, pivot));
                out.end().end().end();
            });
        }
        return parts;
    }

    const ExportJob& job_;
    GltfFile& file_;
    GltfMeshes meshes_;
    /// Empty without colliders.
    std::optional<CollisionShapes> shapes_;
    NameAllocator partNames_;
    /// The accessor of the frames' times, and the nodes of the skinned meshes.
    std::optional<std::size_t> times_;
    std::vector<std::size_t> skinned_;
    /// The nodes in each group, by its id. Those without a parent are under 0.
    std::map<ObjectId, std::vector<std::size_t>> members_;
    /// Each with its position among its parent's members.
    std::vector<std::pair<ObjectPtr, std::size_t>> groups_;
};

void addObjects(const ExportJob& job, GltfFile& file) {
    GltfNodes nodes(job, file);
    job.forEachMesh(BackFaces::Omit,
                    [&](const EvaluatedObject& item, const MeshView* mesh) { nodes.add(item, mesh); });
    nodes.addGroups();
}

}  // namespace

void exportGlb(const ExportJob& job) {
    GltfFile file;
    addObjects(job, file);
    file.writeBinary(job.output.open());
}

void exportGltf(const ExportJob& job) {
    GltfFile file;
    addObjects(job, file);
    file.writeText(job.output.open());
}

}  // namespace ropewalk
