# SPDX-License-Identifier: GPL-3.0-or-later
# Sourced by the other scripts: installs what is missing and builds in build/.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

system=$(. /etc/os-release 2>/dev/null && echo "$ID-${VERSION_ID:-}" || true)
volk=libvolk-dev highway=libhwy-dev
case $system in
debian-12) volk=libvolk2-dev ;;
ubuntu-22.04) volk=libvolk2-dev highway=git ;; # its Highway is too old, so CMake fetches one
esac

array_packages=(g++ cmake ninja-build pkg-config "$volk" "$highway" librandom123-dev libeigen3-dev
    libfftw3-dev pybind11-dev python3-dev)
build_packages=("${array_packages[@]}" gnuradio gnuradio-dev libboost-program-options-dev
    libboost-test-dev nlohmann-json3-dev libdlpack-dev libzmq3-dev python3-numpy
    python3-matplotlib python3-tqdm python3-zmq python3-yaml python3-sgp4 gir1.2-gtk-3.0)
test_packages=(python3-scipy python3-skyfield make parallel dpkg-dev file xvfb)
if [[ $system != ubuntu-* ]]; then # whose releases lack these, or have them too old
    test_packages+=(python3-torch python3-distributed)
fi

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

install_packages() {
    if [ -x "${CONDA_PREFIX:-/nonexistent}/bin/gnuradio-config-info" ]; then
        return
    fi
    case $system in
    debian-1[23] | ubuntu-2[24].04) ;;
    *)
        echo "Nothing is installed for you on ${system:-this system}. If CMake misses something," \
            "it is among what Debian calls: $*"
        return
        ;;
    esac
    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f ' ${db:Status-Status}' "$package" 2>&1) != *" installed"* ]]; then
            missing+=("$package")
        fi
    done
    if [ ${#missing[@]} = 0 ]; then
        return
    fi
    echo "Installing missing packages: ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build FOLDER "TARGETS" [CMAKE OPTIONS...]
build() {
    local folder=$root/$1 targets
    read -ra targets <<<"$2"
    shift 2
    if [ $# != 0 ] || { [ ! -e "$folder/build.ninja" ] && [ ! -e "$folder/Makefile" ]; }; then
        CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$folder" --log-level=WARNING "$@"
    fi
    cmake --build "$folder" --target "${targets[@]}" --parallel "$jobs"
}
