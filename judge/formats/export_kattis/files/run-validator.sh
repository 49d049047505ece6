#!/bin/sh
# Runs a testlib validator as the package format calls one.
"$(dirname "$0")/validator" "$@" && exit 42
exit 43
