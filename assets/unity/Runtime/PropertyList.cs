using System;
using System.Globalization;

namespace Ropewalk
{
    /// <summary>One of an object's properties. Its type is "string", "int", "float", "bool" or "link".</summary>
    [Serializable]
    public class Property
    {
        public string key;
        public string type;
        public string value;
    }

    /// <summary>Reads properties by key. A missing one, or one that is no such value, gives the fallback.</summary>
    [Serializable]
    public class PropertyList
    {
        public Property[] items = new Property[0];

        public bool Has(string key) => GetString(key) != null;

        public string GetString(string key, string fallback = null) =>
            Array.Find(items, item => item.key == key)?.value ?? fallback;

        public long GetLong(string key, long fallback = 0) =>
            long.TryParse(GetString(key), NumberStyles.Integer, CultureInfo.InvariantCulture, out long number)
                ? number
                : fallback;

        public int GetInt(string key, int fallback = 0) =>
            int.TryParse(GetString(key), NumberStyles.Integer, CultureInfo.InvariantCulture, out int number)
                ? number
                : fallback;

        public float GetFloat(string key, float fallback = 0) =>
            float.TryParse(GetString(key), NumberStyles.Float, CultureInfo.InvariantCulture, out float number)
                ? number
                : fallback;

        public bool GetBool(string key, bool fallback = false) =>
            bool.TryParse(GetString(key), out bool flag) ? flag : fallback;
    }
}
