# Shared by the scripts beside it, which source it first. It moves to the top of the checkout.
# shellcheck shell=sh disable=SC2034
set -eu
cd "$(dirname "$0")/.."

TO_BUILD='gcc libc6-dev make autoconf automake pkg-config libmicrohttpd-dev libcjson-dev libzip-dev
    libunistring-dev libpng-dev libjpeg-dev libgif-dev libwebp-dev libexif-dev'
TO_TEST='libcmocka-dev libcurl4-openssl-dev curl unzip g++ python3'
JOBS=$(nproc)

die() {
    echo "$0: $*" >&2
    exit 1
}

# quietly COMMAND...: shows what the command printed only if it fails.
quietly() {
    printed=$("$@" 2>&1) && return
    echo "$printed" >&2
    return 1
}

# need PACKAGE...: installs those of these Debian packages that are missing.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "Without apt-get, install your system's equivalents of: $*" >&2
        return
    fi
    missing=
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    as_root=
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || die "as root, run: apt-get install$missing"
        as_root=sudo
    fi
    echo "Installing$missing" >&2
    quietly $as_root apt-get update || echo 'Trying the package lists that are there.' >&2
    # shellcheck disable=SC2086
    quietly $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends $missing
}

# bootstrap_debian RELEASE DIRECTORY: makes a minimal Debian there, from this system's own mirror.
bootstrap_debian() {
    need debootstrap
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    quietly debootstrap --variant=minbase "$1" "$2" ${mirror:+"$mirror"}
    chmod 755 "$2"
}

# configure_in DIRECTORY [ARGUMENT...]: configures a build there, unless that has been done.
configure_in() {
    directory=$1
    shift
    [ -x configure ] || quietly autoreconf --install
    # make would mistake the objects of a build at the top for this one's.
    if [ -f config.status ]; then
        echo "Running make distclean, to build in $directory/ instead" >&2
        quietly make distclean
    fi
    [ ! -f "$directory/Makefile" ] || return 0
    mkdir -p "$directory"
    top=$(realpath --relative-to="$directory" .)
    (cd "$directory" && quietly "$top/configure" "$@")
}

# build [TARGET...]: makes targets of the ordinary build, in build/.
build() {
    configure_in build
    make -s -C build -j"$JOBS" "$@" >&2
}

# configure_for_tests: the same build. One that was configured before cmocka was there is redone.
configure_for_tests() {
    # shellcheck disable=SC2086
    need $TO_BUILD $TO_TEST
    if grep -qs 'HAVE_TEST_DEPS_TRUE"\]="#"' build/config.status; then
        (cd build && ./config.status --quiet --recheck && ./config.status --quiet) >&2
    fi
    configure_in build
}
