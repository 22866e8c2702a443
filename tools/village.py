"""Generates the village of the second tutorial: blender -b --python tools/village.py -- FILE.glb"""

import math
import random
import sys

import bmesh
import bpy
import numpy
from mathutils import Matrix, Vector

# Blender 3.4's glTF add-on uses a name that NumPy has dropped.
numpy.bool = bool

Color = tuple[float, float, float]
Triple = tuple[float, float, float]

HALF_SIZE = 32.0
CELLS = 48


def height_at(x: float, y: float) -> float:
    """Hills around a level green. Blender's Z is up."""
    hills = 3.4 * math.exp(-((x - 19) ** 2 + (y - 6) ** 2) / 75) + 2.6 * math.exp(-((x + 21) ** 2 + (y + 13) ** 2) / 70)
    hills += 4.5 * math.exp(-((x + 6) ** 2 + (y - 29) ** 2) / 130) + 0.45 * (1 + math.sin(x / 3.7) * math.cos(y / 4.9))
    share = min(max((math.hypot(x / 1.1, y - 3) - 11) / 7, 0), 1)
    return hills * share * share * (3 - 2 * share)


def material(name: str, color: Color) -> bpy.types.Material:
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    shader = made.node_tree.nodes["Principled BSDF"]
    shader.inputs["Base Color"].default_value = (*color, 1)
    shader.inputs["Roughness"].default_value = 0.9
    return made


def tiled_roof() -> bpy.types.Material:
    side = 64
    shades = [[random.uniform(0.85, 1.1) for _ in range(4)] for _ in range(4)]
    pixels: list[float] = []
    for y in range(side):
        for x in range(side):
            along = (x + 8 * (y // 16 % 2)) % side
            shade = shades[y // 16][along // 16] * (0.62 if along % 16 == 0 else 1) * (1.05 - 0.4 * (y % 16 / 15) ** 3)
            pixels += [0.66 * shade, 0.4 * shade, 0.29 * shade, 1]
    image = bpy.data.images.new("Tiles", side, side)
    image.pixels = pixels
    made = material("Tiles", (1, 1, 1))
    texture = made.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = image
    made.node_tree.links.new(texture.outputs["Color"], made.node_tree.nodes["Principled BSDF"].inputs["Base Color"])
    return made


class Shape:
    """One mesh, built from parts."""

    def __init__(self, name: str) -> None:
        self.data = bpy.data.meshes.new(name)
        self.mesh = bmesh.new()
        self.uvs = self.mesh.loops.layers.uv.new()

    def paint(self, vertices: list[bmesh.types.BMVert], paint: bpy.types.Material) -> None:
        if paint.name not in self.data.materials:
            self.data.materials.append(paint)
        for face in {face for vertex in vertices for face in vertex.link_faces}:
            face.material_index = self.data.materials.find(paint.name)
            for loop in face.loops:
                loop[self.uvs].uv = (loop.vert.co.x / 1.5, -abs(loop.vert.co.y) / 1.3)

    def box(self, middle: Triple, size: Triple, paint: bpy.types.Material) -> None:
        placement = Matrix.Translation(middle) @ Matrix.Diagonal((*size, 1))
        self.paint(bmesh.ops.create_cube(self.mesh, size=1, matrix=placement)["verts"], paint)

    def cone(self, bottom: float, top: float, radii: tuple[float, float], paint: bpy.types.Material) -> None:
        made = bmesh.ops.create_cone(self.mesh, cap_ends=True, segments=8, radius1=radii[0], radius2=radii[1],
                                     depth=top - bottom, matrix=Matrix.Translation((0, 0, (top + bottom) / 2)))
        self.paint(made["verts"], paint)

    def extrude(self, outline: list[tuple[float, float]], length: float, paint: bpy.types.Material) -> None:
        """The outline is in y and z."""
        ends = [[self.mesh.verts.new((x, y, z)) for y, z in outline] for x in (-length / 2, length / 2)]
        faces = [self.mesh.faces.new(end) for end in ends]
        faces += [self.mesh.faces.new((ends[0][i - 1], ends[0][i], ends[1][i], ends[1][i - 1])) for i in range(len(outline))]
        bmesh.ops.recalc_face_normals(self.mesh, faces=faces)
        self.paint(ends[0], paint)
        self.paint(ends[1], paint)

    def place(self, x: float, y: float, degrees: float = 0, scale: float = 1) -> None:
        """Adds an instance that stands on the ground."""
        self.mesh.to_mesh(self.data)
        instance = bpy.data.objects.new(self.data.name, self.data)
        instance.location = Vector((x, y, height_at(x, y)))
        instance.rotation_euler.z = math.radians(degrees)
        instance.scale = (scale, scale, scale)
        bpy.context.collection.objects.link(instance)


def add_ground() -> None:
    steps = [HALF_SIZE * (2 * i / CELLS - 1) for i in range(CELLS + 1)]
    data = bpy.data.meshes.new("Ground")
    corners = [row * (CELLS + 1) + column for row in range(CELLS) for column in range(CELLS)]
    data.from_pydata([(x, y, height_at(x, y)) for y in steps for x in steps], [],
                     [(i, i + 1, i + CELLS + 2, i + CELLS + 1) for i in corners])
    colors = data.color_attributes.new("Color", "BYTE_COLOR", "POINT")
    for vertex, color in zip(data.vertices, colors.data):
        dry = min(vertex.co.z / 5, 1) + random.uniform(0, 0.1)
        color.color = (0.17 + 0.17 * dry, 0.29 + 0.06 * dry, 0.11 + 0.03 * dry, 1)
    for face in data.polygons:
        face.use_smooth = True
    data.materials.append(material("Grass", (1, 1, 1)))
    bpy.context.collection.objects.link(bpy.data.objects.new("Ground", data))


def main() -> None:
    random.seed(1)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    plaster, stone = material("Plaster", (0.8, 0.74, 0.6)), material("Stone", (0.46, 0.46, 0.48))
    wood, glass = material("Wood", (0.2, 0.11, 0.06)), material("Glass", (0.06, 0.11, 0.18))
    boards, leaves, tiles = material("Boards", (0.5, 0.35, 0.2)), material("Leaves", (0.06, 0.19, 0.08)), tiled_roof()
    add_ground()

    house = Shape("House")
    house.extrude([(-2.5, -0.3), (2.5, -0.3), (2.5, 3), (0, 4.5), (-2.5, 3)], 7, plaster)
    house.extrude([(-2.8, 2.82), (0, 4.5), (2.8, 2.82), (2.8, 2.97), (0, 4.65), (-2.8, 2.97)], 7.5, tiles)
    house.box((0, -2.5, 0.95), (1, 0.1, 1.9), wood)
    for x in (-2.1, 2.1):
        house.box((x, 0, 1.45), (1, 5.06, 0.8), glass)
    house.place(-7, 1, 0)
    house.place(-2.5, 10.5, -8, 0.85)

    # The inn's upper floor is a terrace under a short roof.
    inn = Shape("Inn")
    inn.box((0, 0, 1.35), (7, 7, 3.3), stone)
    inn.box((0, 0, 3.1), (7.2, 7.2, 0.2), boards)
    inn.box((0, 2.4, 4.4), (7, 2.2, 2.4), plaster)
    inn.box((0, 2.3, 5.7), (7.5, 2.9, 0.2), tiles)
    inn.box((1.5, 1.3, 4.15), (1, 0.1, 1.9), wood)
    inn.box((-1.5, 1.3, 4.5), (1.4, 0.06, 0.8), glass)
    inn.box((-1.5, -3.5, 0.95), (1.2, 0.1, 1.9), wood)
    inn.box((1.5, -3.5, 1.3), (1.6, 0.06, 0.8), glass)
    inn.place(5.5, 3.5)

    pole = Shape("Pole")
    pole.cone(-0.5, 6.6, (0.17, 0.13), wood)
    pole.box((0, 0, 6), (0.22, 2.2, 0.2), wood)
    for y in (-0.95, 0.95):
        pole.box((0, y, 6.22), (0.24, 0.24, 0.24), plaster)
    for x, y in ((-19, -8), (-7, -11), (5, -11), (17, -8)):
        pole.place(x, y)

    tree = Shape("Tree")
    tree.cone(-0.4, 1.2, (0.2, 0.16), wood)
    tree.cone(1, 3.4, (1.4, 0.4), leaves)
    tree.cone(2.8, 5, (1, 0), leaves)
    for _ in range(26):
        angle, distance = random.uniform(0.45, math.pi - 0.2), random.uniform(19, 29)
        tree.place(distance * math.cos(angle), distance * math.sin(angle), random.uniform(0, 90), random.uniform(0.7, 1.2))

    bpy.ops.export_scene.gltf(filepath=sys.argv[-1], export_format="GLB")


main()
