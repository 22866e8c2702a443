"""Run as `blender -b --python render.py -- FILE...`. Renders each .glb or .obj with Cycles into FILE.png, and
prints as JSON how each mesh looks there. The light is white and comes equally from all sides, so a surface that
nothing shades shows its own colour."""
import json
import sys

import bpy
import numpy
from mathutils import Vector

numpy.bool = bool  # Blender 3.4's glTF add-on still uses this name, which NumPy has dropped.
WIDTH, HEIGHT = 480, 320


def load(path):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    if path.endswith(".obj"):
        bpy.ops.wm.obj_import(filepath=path)
    else:
        bpy.ops.import_scene.gltf(filepath=path)
    bpy.context.view_layer.update()


def add_camera(scene):
    """An orthographic camera that looks down on the front of all the meshes."""
    camera = bpy.data.objects.new("Camera", bpy.data.cameras.new("Camera"))
    scene.collection.objects.link(camera)
    turn = Vector((0.35, -1, 0.9)).to_track_quat("Z", "Y")
    meshes = [item for item in scene.objects if item.type == "MESH"]
    points = numpy.array([turn.inverted() @ (item.matrix_world @ vertex.co)
                          for item in meshes for vertex in item.data.vertices])
    size = points.max(0) - points.min(0)
    camera.data.type = "ORTHO"
    camera.data.ortho_scale = 1.05 * max(size[0], size[1] * WIDTH / HEIGHT)
    camera.location = turn @ (Vector((points.max(0) + points.min(0)) / 2) + Vector((0, 0, size[2] + 1)))
    camera.rotation_euler = turn.to_euler()
    scene.camera = camera
    bpy.context.view_layer.update()


def render(scene, path):
    """The picture's sRGB values from 0 to 255, from the bottom row up."""
    scene.world = bpy.data.worlds.new("White")
    scene.world.color = (1, 1, 1)
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 8
    scene.cycles.use_denoising = False
    scene.cycles.filter_width = 0.01
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x, scene.render.resolution_y = WIDTH, HEIGHT
    scene.render.filepath = path
    bpy.ops.render.render(write_still=True)
    return 255 * numpy.array(bpy.data.images.load(path).pixels).reshape(HEIGHT, WIDTH, 4)[:, :, :3]


def describe(scene, picture):
    """Each mesh's mean colour where the camera sees it, and the share of those pixels that are black. A rope's props
    count as part of it."""
    camera = scene.camera.matrix_world
    step = scene.camera.data.ortho_scale / WIDTH
    forward = camera.to_3x3() @ Vector((0, 0, -1))
    graph = bpy.context.evaluated_depsgraph_get()
    pixels = {item.name: [] for item in scene.objects}
    for y in range(HEIGHT):
        for x in range(WIDTH):
            start = camera @ Vector(((x + 0.5 - WIDTH / 2) * step, (y + 0.5 - HEIGHT / 2) * step, 0))
            hit = scene.ray_cast(graph, start, forward)[4]
            if hit:
                is_prop = hit.get("ropewalk", {}).get("type") == "prop"
                pixels[(hit.parent if is_prop else hit).name].append(picture[y, x])
    return {name: {"pixels": len(seen), "color": numpy.mean(seen, 0).tolist(),
                   "black": float(numpy.mean(numpy.max(seen, 1) < 20))} for name, seen in pixels.items() if seen}


results = {}
for file in sys.argv[sys.argv.index("--") + 1:]:
    load(file)
    add_camera(bpy.context.scene)
    results[file] = describe(bpy.context.scene, render(bpy.context.scene, bpy.path.abspath(file) + ".png"))
print("SEEN", json.dumps(results))
