#!/bin/sh
# usage: judge-build-csharp.sh MCS ARGUMENT...
# mcs miscompiles `(a, b) = (f(a, b), g(a, b))`: it stores a before it calls g. Inside a conditional
# the right side becomes a value first, and the left side in the other branch gives it its types.
set -eu
mcs=$1
shift

# shellcheck disable=SC2016
mend='s{
    (?: //[^\n]* | /\*.*?\*/ | \@\$?"(?:[^"]|"")*" | "(?:\\.|[^"\\])*" | \x27(?:\\.|[^\x27\\])*\x27
      | \bvar \s* \( )
    (*SKIP)(*FAIL)
  | ( \( \s* [\w.]+ \s* , [^()]* \) ) \s* = \K (?= \s* \( )
}{"false?" . ($1 =~ tr/\r\n/  /r) . ":"}gsex'
find . -name '*.cs' -exec perl -0777 -pi -e "$mend" {} +
exec "$mcs" -pathmap:"$PWD"=. "$@"
