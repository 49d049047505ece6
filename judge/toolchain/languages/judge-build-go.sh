#!/bin/sh
# usage: judge-build-go.sh GO PRECOMPILED SOURCE...
# Since 1.20 Go comes with no compiled standard library, and its cache must be writable. So each
# build gets a cache of its own, made of links into one that was filled once.
set -eu
go=$1
precompiled=$2
shift 2

export GOCACHE="$PWD/.go-cache"
if [ -d "$precompiled/go-cache" ]; then cp -rs "$precompiled/go-cache" "$GOCACHE"; fi
exec "$go" build -tags ONLINE_JUDGE -gcflags="-trimpath '$PWD'" -ldflags='-s -w' -o program "$@"
