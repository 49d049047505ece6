#!/bin/sh
# usage: judge-build-csharp.sh MCS ARGUMENT...
# mcs miscompiles `(a, b) = (f(a, b), g(a, b))`: it stores a before it calls g. Inside a conditional
# the right side becomes a value first. That costs it the left side's types, so a source that then
# fails to compile is compiled as it was written.
set -eu
mcs=$1
shift
set -- "$mcs" -pathmap:"$PWD"=. "$@"

# shellcheck disable=SC2016
mend='s{
    (?: //[^\n]* | /\*.*?\*/ | \@\$?"(?:[^"]|"")*" | "(?:\\.|[^"\\])*" | \x27(?:\\.|[^\x27\\])*\x27 )
    (*SKIP)(*FAIL)
  | \( \s* [\w.]+ \s* , [^()]* \) \s* = \K (?= \s* \( ) (?! [^;]* \bnull\b )
}{false?throw null:}gsx'
find . -name '*.cs' -exec perl -0777 -pi.written -e "$mend" {} +
if "$@" >/dev/null 2>&1; then exit 0; fi
find . -name '*.cs' -exec mv {}.written {} ';'
exec "$@"
