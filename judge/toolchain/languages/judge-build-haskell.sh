#!/bin/sh
# usage: judge-build-haskell.sh SOURCE DRIVER GHC FLAG...
# Builds a function. The driver's `import Solution` is pointed at whatever the module is called.
set -eu
source=$1
driver=$2
shift 2

name=$(LC_ALL=C awk -v copy=.with-header -f judge-haskell-header.awk "$source")
mv .with-header "$source"
sed "s/^import Solution /import $name /" "$driver" > JudgeDriver.hs
exec "$@" -main-is JudgeDriver JudgeDriver.hs "$source"
