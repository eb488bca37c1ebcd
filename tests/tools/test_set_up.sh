#!/usr/bin/env bash
# A build that is set up already can be made strict, and finds the benchmark's engines once they are installed.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/../../tools/common.sh"
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

# A compiler that cannot see Chipmunk's header until it is "installed".
cat >"$folder/cc" <<END
#!/bin/sh
for word; do
    case \$word in *.c) [ -e "$folder/installed" ] || ! grep -qs chipmunk.h "\$word" || exit 1 ;; esac
done
exec cc "\$@"
END
chmod +x "$folder/cc"

CC=$folder/cc meson setup --wrap-mode=nodownload "$folder/build" "$root"
commands=$folder/build/compile_commands.json
if grep -q -e '-Wshadow .*-Werror' "$commands"; then
    echo "A warning would stop a user's build."
    exit 1
fi

touch "$folder/installed"
CAROM_STRICT=1 set_up "$(python3 -c 'import os, sys; print(os.path.relpath(*sys.argv[1:]))' "$folder/build" "$root")"
grep -q -e '-Wconversion -Wshadow .*-Werror' "$commands"
if [[ -e /usr/include/chipmunk/chipmunk.h && -e /usr/include/box2d/box2d.h ]]; then
    grep -q with_chipmunk "$commands"
fi
