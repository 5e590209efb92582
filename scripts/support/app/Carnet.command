#!/bin/sh
# macOS asks about each downloaded library in turn. Having allowed this file, you allow the program.
cd "$(dirname "$0")" || exit
xattr -dr com.apple.quarantine carnet _internal 2>/dev/null
exec ./carnet
