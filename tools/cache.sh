# shellcheck shell=bash
# What is fetched or compiled once, and kept in the user's cache: the libraries for the web and Windows, and npm's
# modules. Source it.
# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/carom
source_packages=(libsdl2 libsdl2-ttf freetype harfbuzz jansson zlib libpng1.6 libstb giflib expat file cmocka)
# Of these, only the release that Debian's package starts from is fetched, as not every mirror has the rest.
plain_packages=(qr-code-generator)

# Where Debian keeps the modules that its Emscripten uses; a Node from elsewhere does not look there.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
# Wine gets a home of its own, stays quiet, and does not offer to download Mono and Gecko.
export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

fingerprint() {
    sha256sum | cut -c 1-12
}

# cached NAME COMMAND...: unless the cache has the folder NAME, runs the command in a draft that then becomes it. So an
# interrupted build leaves nothing that looks finished, and two at once take turns.
cached() {
    local folder=$cache/$1
    shift
    mkdir -p "$cache"
    (
        flock 9
        if [[ ! -d $folder ]]; then
            rm -rf "$folder.draft"
            mkdir "$folder.draft"
            cd "$folder.draft" || exit
            "$@" >&2
            mv "$folder.draft" "$folder"
        fi
    ) 9>"$folder.lock"
}

fetch_modules() {
    cp "$root/tools/package.json" .
    npm install --no-package-lock --no-audit --no-fund --ignore-scripts
}

# Lets Node find the modules of tools/package.json, and the shell their commands.
use_modules() {
    local modules
    modules=modules-$(fingerprint <"$root/tools/package.json")
    cached "$modules" fetch_modules
    export NODE_PATH=$cache/$modules/node_modules:$NODE_PATH PATH=$cache/$modules/node_modules/.bin:$PATH
}

# download_source NAME APT-OPTIONS...: the newest version that can be had. A mirror may list an update before it has the
# files.
download_source() {
    local name=$1 version
    shift
    for version in $(apt-cache "$@" showsrc --only-source "$name" | sed -n 's/^Version: //p' | sort -ruV); do
        if apt-get -qq "$@" source --download-only --only-source "$name=$version"; then
            return 0
        fi
        rm -f "$name"_*
        say "$name $version could not be fetched. An older version, if there is one, will be used, and lacks its fixes."
    done
    say "No version of the source package $name could be fetched."
    return 1
}

# Asks the system's own package sources, through a private copy of apt's settings, so it needs no root.
fetch_sources() {
    local list=/etc/apt/sources.list file name
    if ! has apt-get; then
        say "The libraries' sources come from Debian's packages, so this build needs a system with apt."
        return 1
    fi
    say "Fetching the sources of ${source_packages[*]} ${plain_packages[*]}"
    mkdir -p apt/{parts,lists/partial,cache}
    for file in "$list" "$list".d/*.{list,sources}; do
        if [[ -f $file ]]; then
            sed -E '/^deb-src/d; s/^deb\b/deb-src/; s/^Types:.*/Types: deb-src/' "$file" >"apt/parts/${file##*/}"
        fi
    done
    local options=(-o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$PWD/apt/parts"
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt/cache" -o APT::Sandbox::User="$(id -un)")
    apt-get -qq "${options[@]}" update || say "Some package lists could not be updated."
    for name in "${source_packages[@]}"; do
        (cd apt && download_source "$name" "${options[@]}") || return
        dpkg-source -q --no-check --no-copy -x apt/"$name"_*.dsc "$name" # apt has checked them
    done
    for name in "${plain_packages[@]}"; do
        (cd apt && download_source "$name" "${options[@]}" -o APT::Get::Tar-Only=true) || return
        mkdir "$name"
        tar -x -f apt/"$name"_*.orig.tar.* -C "$name" --strip-components=1
    done
    rm -r apt
}

# Sets `sources` to the name of the cache's folder that has the libraries' sources.
use_sources() {
    sources=sources-$(echo "${source_packages[*]} ${plain_packages[*]}" | fingerprint)
    cached "$sources" fetch_sources
}

# compile_libraries TARGET SOURCES
compile_libraries() {
    say "Compiling the libraries for $1. This takes a few minutes, once."
    # Make cannot take a space in a path.
    ln -s "$2" sources
    ln -s "$root/tools/libraries" recipe
    nice make -s -j "$(nproc)" -f recipe/Makefile TARGET="$1" SOURCES=sources
    rm -r objects sources recipe
}

# set_up_cross TARGET COMPILER: sets up build-TARGET with the libraries, and starts it afresh if they have changed.
set_up_cross() {
    local target=$1 sources libraries
    local settings=$root/tools/cross/$target.ini stamp=$root/build-$target/set-up-with
    use_sources
    libraries=$target-$({ echo "$sources" && "$2" -dumpversion && cat "$root"/tools/libraries/*; } | fingerprint)
    cached "$libraries" compile_libraries "$target" "$cache/$sources"

    # Meson looks for the program that runs the tests only as it sets up, and Wine may have come since.
    local wanted wrapper
    wrapper=$(sed -n "s/^exe_wrapper = '\(.*\)'$/\1/p" "$settings")
    wanted="$cache/$libraries $(fingerprint <"$settings") $(command -v "$wrapper" || true)"
    if [[ ! -f $stamp || $(<"$stamp") != "$wanted" ]]; then
        rm -rf "$root/build-$target"
    fi
    set_up "build-$target" --cross-file "$settings" --wrap-mode=nofallback -Ddebug=false \
        -Dpkg_config_path="$cache/$libraries/lib/pkgconfig" -Dlibrary_notices="$cache/$libraries/notices.txt"
    echo "$wanted" >"$stamp"
}
