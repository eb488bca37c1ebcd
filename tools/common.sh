# shellcheck shell=bash
# What the project's scripts share: installing what is missing, and building. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# What to look for (a command, a file, or a library as pkg-config knows it), then its package for each manager.
managers=(apt-get dnf pacman brew)
packages="
build  command  cc            build-essential  gcc                 gcc         gcc
build  command  python3       python3          python3             python      python
build  command  meson         meson            meson               meson       meson
build  command  ninja         ninja-build      ninja-build         ninja       ninja
build  command  pkg-config    pkg-config       pkgconf-pkg-config  pkgconf     pkgconf
build  library  sdl2          libsdl2-dev      SDL2-devel          sdl2        sdl2
build  library  SDL2_ttf      libsdl2-ttf-dev  SDL2_ttf-devel      sdl2_ttf    sdl2_ttf
build  library  pangocairo    libpango1.0-dev  pango-devel         pango       pango
build  library  jansson       libjansson-dev   jansson-devel       jansson     jansson
build  library  libpng        libpng-dev       libpng-devel        libpng      libpng
build  file     /usr/include/stb/stb_image.h  libstb-dev  stb_image-devel  stb  -
build  file     /usr/include/gif_lib.h  libgif-dev  giflib-devel  giflib  giflib
build  library  zlib          zlib1g-dev       zlib-devel          zlib        zlib
build  library  qrcodegen     libqrcodegen-dev  libqrcodegen-devel  -  -
build  library  minizip       libminizip-dev   minizip-ng-compat-devel  minizip  minizip
build  library  expat         libexpat1-dev    expat-devel         expat       expat
build  library  libmagic      libmagic-dev     file-devel          file        libmagic
build  library  cmocka        libcmocka-dev    libcmocka-devel     cmocka      cmocka
screen command  Xvfb          xvfb             xorg-x11-server-Xvfb  xorg-server-xvfb  -
screen command  xauth         xauth            xorg-x11-xauth      xorg-xauth  -
screen command  setxkbmap     x11-xkb-utils    setxkbmap           xorg-setxkbmap  -
screen command  xdotool       xdotool          xdotool             xdotool     -
screen file     /usr/share/doc/fonts-dejavu-core  fonts-dejavu-core  dejavu-sans-fonts  ttf-dejavu  -
screen file     /usr/share/doc/fonts-wqy-microhei  fonts-wqy-microhei  wqy-microhei-fonts  wqy-microhei  -
cross  command  aarch64-linux-gnu-gcc  gcc-aarch64-linux-gnu  -  aarch64-linux-gnu-gcc  -
cross  file     /usr/aarch64-linux-gnu/include/stdio.h  libc6-dev-arm64-cross  -  aarch64-linux-gnu-glibc  -
cross  command  qemu-aarch64  qemu-user        qemu-user           qemu-user   -
ports  command  make          make             -  -  -
ports  command  dpkg-source   dpkg-dev         -  -  -
web    command  emcc          emscripten       -  -  -
web    command  node          nodejs           -  -  -
page   command  chromium      chromium         -  -  -
page   command  firefox-esr   firefox-esr      -  -  -
page   command  WebKitWebDriver  webkit2gtk-driver  -  -  -
page   command  npm           npm              -  -  -
windows  command  x86_64-w64-mingw32-gcc  gcc-mingw-w64-x86-64-win32  -  -  -
windows  command  x86_64-w64-mingw32-g++  g++-mingw-w64-x86-64-win32  -  -  -
windows  command  rsvg-convert  librsvg2-bin   -  -  -
windows  command  icotool     icoutils         -  -  -
wine   command  wine          wine             -  -  -
wine   file     /usr/lib/wine/wine64  wine64   -  -  -
install  command  c++         g++              gcc-c++             gcc         gcc
install  command  git         git              git                 git         git
install  command  desktop-file-validate  desktop-file-utils  desktop-file-utils  desktop-file-utils  -
install  command  update-mime-database  shared-mime-info  shared-mime-info  shared-mime-info  -
install  command  mandoc      mandoc           mandoc              mandoc      -
bench  command  c++           g++              gcc-c++             gcc         gcc
bench  file     /usr/include/chipmunk/chipmunk.h  libchipmunk-dev  chipmunk-devel  chipmunk  -
bench  file     /usr/include/box2d/box2d.h  libbox2d-dev  Box2D-devel  box2d  -
fuzz   command  clang         clang            clang               clang       llvm
fuzz   file     /usr/share/doc/libclang-rt-dev  libclang-rt-dev  compiler-rt  compiler-rt  -
ci     command  ccache        ccache           ccache              ccache      ccache
lint   command  npm           npm              npm                 npm         node
lint   command  clang-format  clang-format     clang-tools-extra   clang       clang-format
lint   command  clang-tidy    clang-tidy       clang-tools-extra   clang       llvm
lint   command  shellcheck    shellcheck       ShellCheck          shellcheck  shellcheck
lint   command  flake8        flake8           python3-flake8      flake8      flake8
lint   command  mypy          mypy             python3-mypy        mypy        mypy
lint   command  xgettext      gettext          gettext             gettext     gettext
"

say() {
    printf '%s\n' "$*" >&2
}

has() {
    command -v "$1" >/dev/null
}

is_present() {
    case $1 in
    command) has "$2" ;;
    file) [[ -e $2 ]] ;;
    library) has pkg-config && pkg-config --exists "$2" ;;
    esac
}

# install_packages MANAGER PACKAGE...
install_packages() {
    local manager=$1 as_root=(env)
    shift
    if [[ $manager != brew && $(id -u) != 0 ]]; then
        if ! has sudo; then
            say "Carom needs these packages, and there is no sudo here. Install them as root: $*"
            return 1
        fi
        as_root=(sudo env)
    fi
    say "Installing with $manager: $*"
    case $manager in
    apt-get)
        # One unreachable source fails the update, though the others may have all that is needed.
        "${as_root[@]}" apt-get update -qq || say "Some package lists could not be updated."
        "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
        ;;
    dnf) "${as_root[@]}" dnf install -y "$@" ;;
    pacman) "${as_root[@]}" pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac >&2
}

# need GROUP...: installs whatever of these groups is missing.
need() {
    local column=0 missing=() row
    while ((column < ${#managers[@]})) && ! has "${managers[column]}"; do
        column=$((column + 1))
    done
    while read -r -a row; do
        if [[ " $* " == *" ${row[0]:-none} "* && ${row[column + 3]:-} != - ]] &&
            ! is_present "${row[1]}" "${row[2]}"; then
            missing+=("${row[column + 3]:-${row[2]}}")
        fi
    done <<<"$packages"
    if ((${#missing[@]} == 0)); then
        return 0
    elif ((column < ${#managers[@]})); then
        install_packages "${managers[column]}" "${missing[@]}"
    else
        say "Missing, with none of ${managers[*]} to install them: ${missing[*]}"
        say "Trying without them: Meson downloads the libraries that it cannot find."
    fi
}

# set_up FOLDER [MESON OPTION...]: with CAROM_STRICT set, warnings there are errors from then on.
set_up() {
    local folder=$root/$1
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        meson setup "$folder" "$root" ${CI:+--wrap-mode=nodownload} ${CAROM_STRICT:+-Dstrict=true} "$@" >&2
    elif [[ -n ${CAROM_STRICT:-} ]] && ! grep -q -e '-Wshadow .*-Werror' "$folder/compile_commands.json"; then
        meson setup --reconfigure "$folder" "$root" -Dstrict=true >/dev/null
    fi
}

# Meson looks for the benchmark's other engines only as it sets up, and they may have been installed since.
set_up_with_engines() {
    set_up build
    if ! grep -q with_chipmunk "$root/build/compile_commands.json"; then
        meson setup --reconfigure "$root/build" "$root" >/dev/null
    fi
}
