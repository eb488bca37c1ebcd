#!/usr/bin/env bash
# A build that was set up before the benchmark's engines were installed must find them afterwards.
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
if [[ ! -e /usr/include/chipmunk/chipmunk.h || ! -e /usr/include/box2d/box2d.h ]]; then
    echo "skipped: this needs the packages that tools/bench installs"
    exit 77
fi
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

CC=$folder/cc meson setup --wrap-mode=nodownload "$folder/build" "$source"
touch "$folder/installed"
meson setup --reconfigure "$folder/build" "$source"
grep -q with_chipmunk "$folder/build/compile_commands.json"
