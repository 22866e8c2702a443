using System;
using System.Collections.Generic;
using System.IO;

namespace Ropewalk.Import
{
    /// <summary>A point of a width curve, with the slopes that make it straight on either side.</summary>
    public struct WidthKey
    {
        public float share;
        public float factor;
        public float slopeIn;
        public float slopeOut;
    }

    /// <summary>
    /// The prefab that is being built. An id is unique in the level, and depends only on names, so references to
    /// the asset survive another export. Textures and materials are numbered in the order in which they are added.
    /// </summary>
    public interface IPrefab
    {
        void AddTexture(string id, string name, byte[] png);
        void AddMaterial(string id, MaterialData material, bool unlit);
        /// <summary>The calls after this one add components to the object.</summary>
        void BeginObject(ObjectData data);
        void AddPolygonCollider(PathData[] paths, bool trigger, bool oneWay);
        /// <summary>It goes on a new child of this name, or with null on the object itself.</summary>
        void AddPrimitiveCollider(string child, PrimitiveData primitive, bool trigger, bool oneWay);
        void AddLine(LineData line, WidthKey[] widths, bool visible);
        void AddMesh(string id, MeshData mesh, bool visible);
        /// <summary>Each copy is a new child, whose name is this one with its number.</summary>
        void AddProps(string id, string name, MeshData mesh, PropData copies);
        /// <summary>It goes on a new child of this name, or with null on the object itself.</summary>
        void AddMeshCollider(string id, string child, ColliderData collider, bool trigger);
        /// <summary>It is called once both objects exist.</summary>
        void AddLink(string owner, string key, string target);
    }

    /// <summary>Decides what a level's prefab holds. It does not use Unity.</summary>
    public static class LevelBuilder
    {
        public const int NewestVersion = 1;

        /// <exception cref="InvalidDataException">It is not a level that this package can read.</exception>
        public static void Build(LevelFile level, IPrefab prefab)
        {
            if (level?.format != "ropewalk-unity")
                throw new InvalidDataException("it is not a level that Ropewalk exported for Unity");
            if (level.version > NewestVersion)
                throw new InvalidDataException("it is from a newer Ropewalk; update the Ropewalk Importer package");

            foreach (TextureData texture in level.textures)
                prefab.AddTexture("texture/" + texture.name, texture.name, Convert.FromBase64String(texture.png));
            foreach (MaterialData material in level.materials)
                prefab.AddMaterial("material/" + material.name, material, level.dimensions == 2);
            foreach (ObjectData data in level.objects)
                BuildObject(data, prefab);
            var names = new HashSet<string>(Array.ConvertAll(level.objects, data => data.name));
            foreach (ObjectData data in level.objects)
            {
                foreach (Property item in data.properties)
                {
                    if (item.type == "link" && names.Contains(item.value))
                        prefab.AddLink(data.name, item.key, item.value);
                }
            }
        }

        /// <summary>Makes an item of each <paramref name="size"/> numbers, from the index of the first.</summary>
        public static T[] Unflatten<T>(float[] numbers, int size, Func<int, T> make)
        {
            var items = new T[numbers.Length / size];
            for (int i = 0; i < items.Length; i++)
                items[i] = make(i * size);
            return items;
        }

        static void BuildObject(ObjectData data, IPrefab prefab)
        {
            bool trigger = data.type == "zone";
            prefab.BeginObject(data);
            if (data.paths.Length > 0)
                prefab.AddPolygonCollider(data.paths, trigger, data.oneWay);
            // Such a collider cannot be turned by itself, so a turned one needs a child.
            foreach (PrimitiveData primitive in data.primitives)
            {
                string child = Array.Exists(primitive.angles, angle => angle != 0) ? "Shape" : null;
                prefab.AddPrimitiveCollider(child, primitive, trigger, data.oneWay);
            }
            foreach (LineData line in data.lines)
                prefab.AddLine(line, WidthKeys(line.taper), data.visible);
            for (int i = 0; i < data.meshes.Length; i++)
                prefab.AddMesh($"mesh/{i}/{data.name}", data.meshes[i], data.visible);
            int part = 0;
            foreach (PropData prop in data.props)
            {
                foreach (MeshData mesh in prop.meshes)
                {
                    part++;
                    prefab.AddProps($"prop/{part}/{data.name}", $"{prop.name} {part}", mesh, prop);
                }
            }
            // An importer tells components apart by their object's path and their type, so no object may have two.
            for (int i = 0; i < data.colliders.Length; i++)
            {
                string child = data.colliders.Length > 1 ? $"Piece{i + 1}" : null;
                prefab.AddMeshCollider($"collider/{i}/{data.name}", child, data.colliders[i], trigger);
            }
        }

        static WidthKey[] WidthKeys(float[] taper)
        {
            WidthKey[] keys = Unflatten(taper, 2, i => new WidthKey { share = taper[i], factor = taper[i + 1] });
            for (int i = 1; i < keys.Length; i++)
            {
                float run = keys[i].share - keys[i - 1].share;
                float slope = run > 0 ? (keys[i].factor - keys[i - 1].factor) / run : 0;
                keys[i - 1].slopeOut = slope;
                keys[i].slopeIn = slope;
            }
            return keys;
        }
    }
}
