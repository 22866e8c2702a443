"""Run as `blender -b --python play.py -- FILE.glb`. Prints as JSON the length of its animation and, at each eighth of
that, where each skinned mesh has its vertices and each other mesh its origin, in glTF's axes."""
import json
import sys

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF add-on still uses this name, which NumPy has dropped.

bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=sys.argv[-1])
scene = bpy.context.scene
frames = max(action.frame_range[1] for action in bpy.data.actions)


def points_of(item):
    moved = item.evaluated_get(bpy.context.evaluated_depsgraph_get())
    points = [moved.matrix_world.translation]
    if item.find_armature() and item.vertex_groups:
        points = [moved.matrix_world @ vertex.co for vertex in moved.data.vertices]
    return [[point.x, point.z, -point.y] for point in points]


moments = []
for eighth in range(8):
    whole, part = divmod(frames * eighth / 8, 1)
    scene.frame_set(int(whole), subframe=part)
    moments.append({item.name: points_of(item) for item in scene.objects if item.type == "MESH"})
print("SEEN", json.dumps({"seconds": frames / scene.render.fps, "moments": moments}))
