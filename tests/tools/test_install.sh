#!/usr/bin/env bash
# Runs tools/common.sh on made-up machines, whose commands only print how they were called.
set -euo pipefail
common=$(cd "$(dirname "$0")/../../tools" && pwd)/common.sh
machine=$(mktemp -d)
trap 'rm -r "$machine"' EXIT

# need_on USER_ID MISSING_LIBRARY COMMAND...: prints what `need build` does there.
need_on() {
    local user=$1 library=$2
    shift 2
    rm -f "$machine"/*
    for name in "$@"; do
        printf '#!/bin/sh\necho "called %s $*"\n' "$name" >"$machine/$name"
    done
    printf '#!/bin/sh\necho %s\n' "$user" >"$machine/id"
    printf '#!/bin/sh\n[ "$*" != "--exists %s" ]\n' "$library" >"$machine/pkg-config"
    chmod +x "$machine"/*
    ln -s "$(command -v env)" "$(command -v dirname)" "$machine"
    PATH=$machine "$BASH" -c "set -euo pipefail; source '$common'; need build" 2>&1 || echo "it failed"
}

# expect SENTENCE PATTERN OUTPUT
expect() {
    # shellcheck disable=SC2053 # the pattern is meant as one
    [[ $3 == $2 ]] || {
        printf 'Not so: %s\n%s\n' "$1" "$3"
        exit 1
    }
}

most=(cc python3 ninja)
expect "with everything there, nothing is done" "" "$(need_on 1000 none "${most[@]}" meson apt-get sudo)"
expect "root installs only what is missing, says so, and needs no sudo" \
    "Installing with apt-get: meson libjansson-dev?called apt-get update*called apt-get install* meson libjansson-dev" \
    "$(need_on 0 jansson "${most[@]}" apt-get sudo)"
expect "anyone else goes through sudo" "*called sudo env dnf install -y SDL2_ttf-devel" \
    "$(need_on 1000 SDL2_ttf "${most[@]}" meson dnf sudo)"
expect "without sudo the packages are named" "*Install them as root: libsdl2-dev?it failed" \
    "$(need_on 1000 sdl2 "${most[@]}" meson apt-get)"
expect "without a known manager the build is still tried" "Missing*: cmocka?Trying without*find." \
    "$(need_on 1000 cmocka "${most[@]}" meson)"
