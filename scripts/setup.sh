# shellcheck shell=bash
# Shared by the other scripts: the Debian 12 packages that each needs, and the build.
# shellcheck disable=SC2034  # each list is used by the script that it is for

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
    g++ cmake ninja-build pkg-config ccache
    libimgui-dev libstb-dev libglfw3-dev python3-glad libgl1-mesa-dri libegl-dev libegl-mesa0
    libgeos-dev libpugixml-dev libsvgpp-dev libboost-dev libtinygltf-dev libtinyobjloader-dev libeigen3-dev zlib1g-dev libzstd-dev
    nlohmann-json3-dev libglm-dev libcli11-dev libfmt-dev libcsv-dev libfast-float-dev libfontconfig-dev
    fonts-inter fonts-material-design-icons-iconfont fonts-droid-fallback
)
package_packages=(dpkg-dev file)
test_packages=(
    libgtest-dev libgmock-dev libgmp-dev libglu1-mesa-dev libassimp-dev libbox2d-dev libx11-dev xvfb xdotool
    blender python3-numpy mono-mcs mono-runtime libmono-system-runtime-serialization4.0-cil
    assimp-testmodels godot3-server tiled librsvg2-bin python3-jsonschema desktop-file-utils "${package_packages[@]}"
)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev debian-archive-keyring llvm-16 nsis zip)
# Without the preloader a start fails now and then: the heap, placed at random, covers a page that Windows programs need.
wine_packages=(wine wine64 wine64-preloader unzip googletest)
bench_packages=(libbenchmark-dev libbox2d-dev libembree-dev libgeos++-dev python3-shapely libx11-dev xvfb tiled time)
lint_packages=(clang-format-16 clang-tidy-16 shellcheck libc++-16-dev g++-mingw-w64-x86-64-posix)
fuzz_packages=(clang-16 libclang-rt-16-dev llvm-16)
screenshot_packages=(xvfb xdotool imagemagick)

# Installs those of the given packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here. Ropewalk needs your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) != *"installed "* ]] ||
            [[ $(dpkg-query -W -f '${db:Status-Status}' "$package") == not-installed ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Installs Khronos' glTF validator and three.js from npm, at the versions that the lock file pins.
install_npm_consumers() {
    command -v npm >/dev/null || install_packages nodejs npm
    (cd "$root/tests/consumers" && { npm ls >/dev/null 2>&1 || npm ci --ignore-scripts --no-audit --no-fund >&2; })
}

# configure PRESET FOLDER: in CI, warnings are errors.
configure() {
    local options=("-DROPEWALK_WERROR=$([[ ${CI:-} == true ]] && echo ON || echo OFF)")
    if [[ ! -f $root/$2/CMakeCache.txt ]] && command -v ninja >/dev/null; then options+=(-G Ninja); fi
    cmake -S "$root" --preset "$1" --log-level=WARNING "${options[@]}" >/dev/null
}

# build PRESET FOLDER [TARGET...]: standard output is left to the program that is run next.
build() {
    configure "$1" "$2"
    local targets=("${@:3}")
    CCACHE_BASEDIR=$root cmake --build "$root/$2" --parallel "$(nproc)" --target "${targets[@]:-all}" >&2
}
