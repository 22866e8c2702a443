// Builds the level in the given file as the Unity package does, and prints what it asks Unity to make, as JSON.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.Serialization.Json;
using System.Threading;
using Ropewalk;
using Ropewalk.Import;
using Record = System.Collections.Generic.Dictionary<string, object>;

class DescribeLevel : IPrefab
{
    readonly List<object> textures = new List<object>();
    readonly List<object> materials = new List<object>();
    readonly List<string> ids = new List<string>();
    readonly Record objects = new Record();
    Record current;
    List<object> colliders;

    static int Main(string[] arguments)
    {
        // Numbers in properties must read the same where the decimal mark is a comma.
        Thread.CurrentThread.CurrentCulture = new CultureInfo("de-DE");
        // Like JsonUtility it fills public fields by name. Unlike it, it refuses a record that lacks one.
        var reader = new DataContractJsonSerializer(typeof(LevelFile));
        var level = (LevelFile)reader.ReadObject(new MemoryStream(File.ReadAllBytes(arguments[0])));
        var prefab = new DescribeLevel();
        try
        {
            LevelBuilder.Build(level, prefab);
        }
        catch (InvalidDataException error)
        {
            Console.Error.Write(error.Message);
            return 1;
        }
        Console.WriteLine("SEEN " + Json(new { prefab.textures, prefab.materials, prefab.ids, prefab.objects }));
        return 0;
    }

    public void AddTexture(string id, string name, byte[] png)
    {
        ids.Add(id);
        File.WriteAllBytes($"texture{textures.Count}.png", png);
        textures.Add(name);
    }

    public void AddMaterial(string id, MaterialData material, bool unlit)
    {
        ids.Add(id);
        materials.Add(new { material.color, material.texture, material.alphaMode, unlit });
    }

    public void BeginObject(ObjectData data)
    {
        var list = new PropertyList { items = data.properties };
        var properties = new Record();
        foreach (Property item in data.properties)
        {
            properties[item.key] = item.type == "int" ? list.GetLong(item.key)
                : item.type == "float" ? list.GetFloat(item.key)
                : item.type == "bool" ? list.GetBool(item.key)
                : (object)list.GetString(item.key);
        }
        colliders = new List<object>();
        objects[data.name] = current = new Record
        {
            ["type"] = data.type, ["position"] = data.position, ["properties"] = properties, ["throws"] = data.throws,
            ["centreLine"] = Points(data.centreLine, 3), ["closed"] = data.closed, ["colliders"] = colliders,
            ["fallback"] = list.GetInt("no such key", 7), ["parent"] = data.parent, ["className"] = data.className,
        };
    }

    public void AddPolygonCollider(PathData[] paths, bool trigger, bool oneWay) =>
        current["polygon"] = new { paths = paths.Select(path => Points(path.points, 2)), trigger, oneWay };

    public void AddPrimitiveCollider(string child, PrimitiveData primitive, bool trigger, bool oneWay) =>
        current["primitive"] = new { child = child ?? "", primitive.shape, primitive.centre, primitive.size, primitive.angles, trigger, oneWay };

    public void AddLink(string owner, string key, string target) => ((Record)objects[owner])["link " + key] = target;

    public void AddLine(LineData line, WidthKey[] widths, bool visible) =>
        current["line"] = new { line.material, line.width, line.textureScale, widths, visible };

    public void AddMesh(string id, MeshData mesh, bool visible)
    {
        ids.Add(id);
        current["mesh"] = new
        {
            mesh.material, positions = Points(mesh.positions, 3), normals = Points(mesh.normals, 3), mesh.triangles, visible,
        };
    }

    public void AddProps(string id, string name, MeshData mesh, PropData copies)
    {
        ids.Add(id);
        current[name] = new
        {
            vertices = Points(mesh.positions, 3), positions = Points(copies.positions, 3), rotations = Points(copies.rotations, 4), copies.scale,
        };
    }

    public void AddMeshCollider(string id, string child, ColliderData collider, bool trigger)
    {
        ids.Add(id);
        colliders.Add(new { child = child ?? "", collider.convex, positions = Points(collider.positions, 3), collider.triangles, trigger });
    }

    static ArraySegment<float>[] Points(float[] numbers, int size) =>
        LevelBuilder.Unflatten(numbers, size, i => new ArraySegment<float>(numbers, i, size));

    static string Json(object value)
    {
        if (value is string text)
            return "\"" + string.Concat(text.Select(letter => $"\\u{(int)letter:x4}")) + "\"";
        if (value is bool flag)
            return flag ? "true" : "false";
        if (value is IFormattable number)
            return number.ToString(null, CultureInfo.InvariantCulture);
        if (value is Record record)
            return "{" + string.Join(",", record.Select(entry => Json(entry.Key) + ":" + Json(entry.Value))) + "}";
        if (value is IEnumerable items)
            return "[" + string.Join(",", items.Cast<object>().Select(Json)) + "]";
        Record members = value.GetType().GetFields().ToDictionary(field => field.Name, field => field.GetValue(value));
        foreach (var property in value.GetType().GetProperties())
            members[property.Name] = property.GetValue(value);
        return Json(members);
    }
}
