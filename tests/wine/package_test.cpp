#include "wine/wine_desktop.h"

namespace ropewalk {
namespace {

using testing::ContainsRegex;
using WindowsPackage = WineDesktop;

const std::string objdump = "x86_64-w64-mingw32-objdump -p ";

TEST_F(WindowsPackage, HoldsAWindowedProgramWithItsIconVersionAndNotices) {
    EXPECT_THAT(outputOf(objdump + "app/ropewalk.exe | grep ^Subsystem"), HasSubstr("Windows GUI"));
    EXPECT_THAT(outputOf(objdump + "app/ropewalk.com | grep ^Subsystem"), HasSubstr("Windows CUI"));
    const std::string resources = outputOf("llvm-readobj-16 --coff-resources app/ropewalk.exe | grep Type:");
    for (const char* type : {"GROUP_ICON", "VERSIONINFO", "MANIFEST"})
        EXPECT_THAT(resources, HasSubstr(type));
    const std::string version = outputOf("ropewalk --version | cut -d ' ' -f 2");
    EXPECT_THAT(outputOf("strings -el app/ropewalk.exe | tail -40"), HasSubstr("ProductVersion\n" + version));
    for (const char* file :
         {"notices/libgeos-dev.txt", "notices/LGPL-2.1.txt", "notices/mingw-w64-common.txt",
          "notices/fonts-inter.txt", "docs/guide.md", "examples/welcome.json", "unity/package.json"})
        EXPECT_EQ(pathKind(box / "app" / file), PathKind::File) << file;
    // Any other DLL would be one that a user may lack.
    EXPECT_EQ(
        run(objdump +
            "app/ropewalk.* app/*.dll app/lib/*.dll | sed -n 's/.*DLL Name: //p' | grep -viE "
            "'^(libcsv|libgeos_c|advapi32|gdi32|imm32|kernel32|msvcrt|ole32|opengl32|shell32|user32).dll'")
            .out,
        "");
}

TEST_F(WindowsPackage, InstallsAndUninstallsButLeavesAUsersFiles) {
    // Wine cannot follow a shortcut to a folder with a Japanese name.
    const Path installed = prefix() / "drive_c/Jeux é über/Ropewalk";
    const Path shortcut = profile() / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ropewalk.lnk";
    const std::string listEntry =
        R"(wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Ropewalk')";
    // The installer takes the rest of the line as the folder, without quotes.
    const std::string install =
        "wine '" + buildFolder().string() + R"('/ropewalk-*-setup.exe /S '/D=C:\Jeux' é 'über\Ropewalk')";
    outputOf(install);
    EXPECT_EQ(run("diff -r app '" + installed.string() + "'").out,
              "Only in " + installed.string() + ": uninstall.exe\n");
    EXPECT_THAT(outputOf(listEntry), ContainsRegex("DisplayName +REG_SZ +Ropewalk"));

    outputOf("timeout 30 wine start /unix '" + shortcut.string() + "'");
    focus("Untitled");
    EXPECT_NE(run("wine '" + buildFolder().string() + "'/ropewalk-*-setup.exe /S").status, 0)
        << "the editor is running";
    xdotool("key ctrl+q");
    ASSERT_TRUE(eventually([&] {
        return outputOf("wine tasklist").find("ropewalk") == std::string::npos && !windowShows("Untitled");
    }));

    writeFile(installed / "examples/mine.json", "precious");
    outputOf("wine '" + buildFolder().string() + "'/ropewalk-*-setup.exe /S");
    EXPECT_EQ(pathKind(shortcut), PathKind::File) << "after installing over it";
    outputOf("wine '" + installed.string() + "/uninstall.exe' /S");
    // It goes on in a copy of itself, so that it can delete the original.
    EXPECT_TRUE(eventually([&] { return run(listEntry).status != 0; }));
    EXPECT_EQ(outputOf("cd '" + installed.string() + "' && find ."), ".\n./examples\n./examples/mine.json\n");
    EXPECT_EQ(pathKind(shortcut), PathKind::Missing);

    writeFile(installed / "README.md", "a project's own");
    EXPECT_NE(run(install).status, 0);
    EXPECT_EQ(readFile(installed / "README.md"), "a project's own");
    std::filesystem::remove_all(installed.parent());
}

TEST_F(WindowsPackage, AGameInCGetsLinuxsAnswersFromTheDll) {
    std::filesystem::copy(sourcePath("tests/release/c_game"), box / "game");
    outputOf(
        "cmake -S game -B made -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix "
        "-DCMAKE_PREFIX_PATH=\"$PWD/app\" -DCMAKE_C_FLAGS='-std=c99 -pedantic -Wall -Werror' && cmake "
        "--build made && "
        "cp app/lib/ropewalk.dll app/examples/ropes-and-throws.json made");
    outputOf(
        fmt::format("cc game/game.c -Iapp/include -L'{0}/src' -Wl,-rpath,'{0}/src' -lropewalk -o made/game",
                    programPath().parent().string()));
    const std::string answers = outputOf("cd made && wine game.exe ropes-and-throws.json | tr -d '\\r'");
    EXPECT_THAT(answers, HasSubstr("player 0 is in Target"));
    EXPECT_EQ(answers, outputOf("made/game made/ropes-and-throws.json"));

    const std::string declared =
        outputOf("grep ^ROPEWALK_API app/include/ropewalk/c.h | grep -oP 'ropewalk_\\w+(?=\\()' | sort");
    EXPECT_THAT(declared, HasSubstr("ropewalk_locate_first\n"));
    EXPECT_EQ(outputOf("llvm-readobj-16 --coff-exports app/lib/ropewalk.dll | sed -n 's/ *Name: //p' | sort"),
              declared);
}

}  // namespace
}  // namespace ropewalk
