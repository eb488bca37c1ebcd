#!/usr/bin/env bash
# A library's source is the newest that the mirror really has.
set -euo pipefail
# shellcheck source=tools/cache.sh
source "$(dirname "$0")/../../tools/cache.sh"
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

# A mirror that lists three versions, and has the files of those in $whole. A failed download leaves a part behind.
apt-cache() {
    printf 'Version: %s\n' 1.6-2+u9 1.6-2 1.6-2+u10 1.6-2
}
apt-get() {
    local wanted=${*: -1}
    touch "${wanted/=/_}.dsc"
    [[ " $whole " == *" ${wanted#*=} "* ]]
}

whole="1.6-2 1.6-2+u9 1.6-2+u10"
said=$(download_source png 2>&1)
[[ $(ls) == png_1.6-2+u10.dsc && -z $said ]]

rm png_*
whole="1.6-2 1.6-2+u9"
said=$(download_source png 2>&1)
[[ $(ls) == png_1.6-2+u9.dsc && $said == *"png 1.6-2+u10 could not be fetched"* ]]

rm png_*
whole=
if said=$(download_source png 2>&1); then
    exit 1
fi
[[ -z $(ls) && $said == *"No version of the source package png"* ]]
