#!/usr/bin/env bash
# packages.sh GROUP...: installs whichever of the groups' Debian or Ubuntu packages are missing.
set -euo pipefail

# Submissions may use any of these modules' headers, and call cv::Rodrigues from calib3d.
shared="g++ cmake make libeigen3-dev libopencv-calib3d-dev libopencv-highgui-dev libfmt-dev libutfcpp-dev"
declare -A groups=(
    [grader]="$shared clang binutils libarchive-dev libcli11-dev libcsv-dev libicu-dev libkainjow-mustache-dev
              libpng-dev libseccomp-dev libssl-dev libutf8proc-dev libyaml-cpp-dev nlohmann-json3-dev"
    [class]="xlsx2csv"
    [viewer]="$shared libtinyobjloader-dev qtbase5-dev libfontconfig-dev fonts-wqy-microhei"
    # A plain compile, as the course has it, includes every module.
    [benchmark]="libopencv-dev"
    [tests]="git file dpkg-dev libglm-dev libgtest-dev python3 libarchive-tools imagemagick xvfb xdotool openbox
             wmctrl gdb patch xlsx2csv"
    [portability]="g++-mingw-w64-x86-64-posix wine wine64 clang-16 libc++-16-dev libc++abi-16-dev"
    [page]="emscripten cmake make libeigen3-dev libfmt-dev libutfcpp-dev nlohmann-json3-dev librange-v3-dev"
    [npm]="npm"
    [lint]="clang-format clang-tidy libclang-rt-dev shellcheck mypy"
)
# Ubuntu's Chromium is a snap, which does not run in containers. Its test is skipped without one.
if grep -qs '^ID=debian' /etc/os-release; then
    groups[tests]+=" chromium"
fi

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so the packages are left to you: see docs/setup.md." >&2
    exit 0
fi
missing=()
for group in "$@"; do
    for package in ${groups[$group]}; do
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *" installed"* ||
            " ${missing[*]} " == *" $package "* ]] || missing+=("$package")
    done
done
((${#missing[@]})) || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
echo "Installing ${missing[*]}" >&2
"${as_root[@]}" apt-get update >&2
"${as_root[@]}" apt-get install -y --no-install-recommends "${missing[@]}" >&2
