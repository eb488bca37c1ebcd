#!/bin/sh
# Tells the desktop of the new file type, entry and icon in the data folder $1. A package manager does that itself.
[ -z "${DESTDIR:-}" ] || exit 0
if command -v update-mime-database >/dev/null; then
    XDG_DATA_DIRS=$1 update-mime-database "$1/mime"
fi
if command -v update-desktop-database >/dev/null; then
    update-desktop-database -q "$1/applications"
fi
touch "$1/icons/hicolor" # a cache of icons that is older than its folder is ignored
