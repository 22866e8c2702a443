# shellcheck shell=bash
# Shared by the scripts that build for Windows: MinGW builds of the libraries, from Debian's source packages.
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

libraries=$root/build-windows/libraries
prefix=$libraries/prefix
mingw=x86_64-w64-mingw32

# Unpacks Debian's source packages into $libraries/sources. It uses lists of its own, and so needs no root.
fetch_sources() {
    local package missing=() apt=$libraries/apt
    for package in "$@"; do
        [[ -d $libraries/sources/$package ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Fetching the sources of: ${missing[*]}" >&2
    rm -rf "$apt"
    mkdir -p "$apt/lists/partial" "$libraries/sources"
    # shellcheck disable=SC2016  # apt fills these in
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
        grep -E ' bookworm[a-z-]* main$' | sort -u |
        sed 's|^|deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] |' >"$apt/sources.list"
    local options=(-qq -o "Dir::Etc::sourcelist=$apt/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update >&2
    (cd "$apt" && apt-get "${options[@]}" source --only-source --download-only "${missing[@]}" >&2)
    for package in "${missing[@]}"; do
        # apt has checked the files against the archive's signature already.
        dpkg-source -q --no-check --no-copy -x "$apt/${package}_"*.dsc "$apt/$package" >&2
        mv "$apt/$package" "$libraries/sources/"
    done
    rm -rf "$apt"
}

# cross_build NAME SOURCE [CMAKE OPTION...]: builds a static library and installs it into the prefix, once.
cross_build() {
    local folder=$libraries/$1
    [[ ! -f $folder/installed ]] || return 0
    echo "Building $1 for Windows" >&2
    cmake -S "$2" -B "$folder" -G Ninja -Wno-dev --no-warn-unused-cli --log-level=ERROR \
        --toolchain "$root/cmake/MinGW.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG -w" -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache \
        -DBUILD_SHARED_LIBS=OFF "${@:3}" >/dev/null
    CCACHE_BASEDIR=$root cmake --build "$folder" --parallel "$(nproc)" --target install >"$folder/log" ||
        { cat "$folder/log" >&2 && return 1; }
    touch "$folder/installed"
}

# link_dll NAME [COMPILER ARGUMENT...]: the LGPL libraries are DLLs, so that a user can replace them.
link_dll() {
    [[ ! -f $prefix/bin/lib$1.dll ]] || return 0
    "$mingw-g++-posix" -shared -static -s -O2 -o "$prefix/bin/lib$1.dll" \
        "-Wl,--out-implib,$prefix/lib/lib$1.dll.a" "${@:2}"
}

build_windows_libraries() {
    local header sources=$libraries/sources
    fetch_sources fmtlib geos glfw3 imgui libcsv libzstd pugixml
    mkdir -p "$prefix"/{bin,include,lib}
    # These are the same on every system. All of /usr/include would bring in Linux's C library.
    for header in CLI boost csv.h eigen3 exboost fast_float glm nlohmann stb svgpp tiny_gltf.h tiny_obj_loader.h; do
        ln -sfn "/usr/include/$header" "$prefix/include/$header"
    done
    cross_build fmt "$sources/fmtlib" -DFMT_TEST=OFF -DFMT_DOC=OFF
    cross_build glfw "$sources/glfw3" -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
    cross_build pugixml "$sources/pugixml"
    cross_build zstd "$sources/libzstd/build/cmake" -DZSTD_BUILD_{PROGRAMS,SHARED}=OFF -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
    # Debian builds this one for MinGW. Only the static library is offered, so that no DLL is needed.
    cp -p "/usr/$mingw"/include/{zconf,zlib}.h "$prefix/include"
    cp -p "/usr/$mingw/lib/libz.a" "$prefix/lib"
    cross_build geos "$sources/geos" -DBUILD_{TESTING,GEOSOP}=OFF
    # One DLL that exports only GEOS's C functions, where its own build would make two that share C++'s runtime.
    link_dll geos_c "$libraries"/geos/CMakeFiles/geos_c.dir/capi/*.obj "$prefix/lib/libgeos.a" -Wl,--exclude-libs,ALL
    link_dll csv -x c "$sources/libcsv/libcsv.c"
}

build_windows_test_libraries() {
    fetch_sources box2d
    cross_build googletest /usr/src/googletest
    cross_build box2d "$libraries/sources/box2d" -DBOX2D_BUILD_{UNIT_TESTS,TESTBED,DOCS}=OFF
}

# Makes the zip and the installer of what has been built.
package_for_windows() {
    local folder=$root/build-windows version name
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$folder/CMakeCache.txt")
    name=ropewalk-$version-windows
    rm -rf "$folder/package" "$folder"/ropewalk-*-windows{.zip,-setup.exe}
    cmake --install "$folder" --strip --prefix "$folder/package/$name" >/dev/null
    (cd "$folder/package" && zip -q -r -9 "../$name.zip" "$name")
    # shellcheck disable=SC2016  # NSIS fills this in
    find "$folder/package/$name" -mindepth 1 -depth \
        \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \) |
        tr / '\134' >"$folder/package/removals.nsh"
    LC_ALL=C.UTF-8 makensis -V2 -WX "-DVERSION=$version" "-DFILES=$folder/package/$name" \
        "-DREMOVALS=$folder/package/removals.nsh" "-DOUTPUT=$folder/$name-setup.exe" "$root/assets/windows/installer.nsi"
    printf 'Made build-windows/%s\n' "$name.zip" "$name-setup.exe"
}
