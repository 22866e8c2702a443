// Calls the C library as a game in C# would.
using System;
using System.Runtime.InteropServices;

static class Ropewalk {
    [StructLayout(LayoutKind.Sequential)]
    public struct Property {
        public IntPtr key;
        public int type;
        public IntPtr text;
        public long integer;
        public double number;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Point {
        public double x, y, z;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Launch {
        public UIntPtr span;
        public Point start, velocity, end;
        public double seconds, gravity;
    }

    const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

    [DllImport("ropewalk")] public static extern IntPtr ropewalk_last_error();
    [DllImport("ropewalk")] public static extern IntPtr ropewalk_open([MarshalAs(Utf8)] string path);
    [DllImport("ropewalk")] public static extern void ropewalk_close(IntPtr scene);
    [DllImport("ropewalk")] public static extern IntPtr ropewalk_polygon_name(IntPtr scene, UIntPtr index);
    [DllImport("ropewalk")]
    public static extern void ropewalk_locate_first(IntPtr scene, double[] xyz, UIntPtr count, [Out] int[] polygons);
    [DllImport("ropewalk")]
    public static extern IntPtr ropewalk_find_property(IntPtr scene, [MarshalAs(Utf8)] string name,
                                                       [MarshalAs(Utf8)] string key);
    [DllImport("ropewalk")]
    public static extern IntPtr ropewalk_launch_at(IntPtr scene, [MarshalAs(Utf8)] string rope, UIntPtr index);
}

static class Game {
    static void Main(string[] arguments) {
        IntPtr scene = Ropewalk.ropewalk_open(arguments[0]);
        double[] points = {3, 0, 1, 1, 0, 3};
        int[] zones = new int[2];
        Ropewalk.ropewalk_locate_first(scene, points, (UIntPtr)2, zones);
        for (int i = 0; i < 2; ++i) {
            Console.Write("{0},{1} is ", points[3 * i], points[3 * i + 2]);
            if (zones[i] < 0) {
                Console.WriteLine("outside");
                continue;
            }
            string zone = Marshal.PtrToStringUTF8(Ropewalk.ropewalk_polygon_name(scene, (UIntPtr)zones[i]));
            var damage = Marshal.PtrToStructure<Ropewalk.Property>(Ropewalk.ropewalk_find_property(scene, zone, "damage"));
            Console.WriteLine("in {0}, which does {1} damage", zone, damage.number);
        }

        var lob = Marshal.PtrToStructure<Ropewalk.Launch>(Ropewalk.ropewalk_launch_at(scene, "Lob", UIntPtr.Zero));
        double t = lob.seconds;
        Console.WriteLine("the lob lands at {0:F2}, {1:F2}", lob.start.x + lob.velocity.x * t,
                          Math.Abs(lob.start.y + lob.velocity.y * t - lob.gravity * t * t / 2));

        if (Ropewalk.ropewalk_launch_at(scene, "None", UIntPtr.Zero) == IntPtr.Zero)
            Console.WriteLine(Marshal.PtrToStringUTF8(Ropewalk.ropewalk_last_error()));
        Ropewalk.ropewalk_close(scene);
    }
}
