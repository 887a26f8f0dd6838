#!/bin/sh
# Starts Next Word Lab on Linux from a FAT stick, where desktops let only .bat, .com and .exe files run.
for loader in /lib64/ld-linux-*.so.* /lib/ld-linux-aarch64.so.*; do
    [ -e "$loader" ] && exec "$loader" "${0%/*}/next-word-lab" "$@"
done
echo "This system's program loader was not found." >&2
exit 1
