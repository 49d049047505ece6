#!/bin/sh
# usage: judge-build-kotlin.sh JAVA KOTLINC ENTRY_POINT SOURCE...
# Leaves the classes in classes/, Kotlin's library, and the name of the class to start in main-class.
set -eu
java=$1
lib=$(dirname "$(readlink -f "$2")")/../lib
entry=${3%.kt}
shift 3

# The kotlinc script would add a second to this, and look for a JDK of its own.
"$java" -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Xss64m -Djava.io.tmpdir=. \
    -cp "$lib/kotlin-compiler.jar" org.jetbrains.kotlin.cli.jvm.K2JVMCompiler \
    -nowarn -no-reflect -d classes "$@" 2>log || { grep -v '^WARNING: ' log >&2; exit 1; }
cat "$lib/kotlin-stdlib.jar" >kotlin-stdlib.jar

# A class file lists the names and the types of its methods, each after its length.
LC_ALL=C grep -rlsaPZ '\x01\x00\x04main' classes | xargs -0r grep -laF '([Ljava/lang/String;)V' |
    sed -E 's|^classes/(.*)\.class$|\1|; y|/|.|; /[$]Companion$/d' >mains
if [ "$(wc -l <mains)" = 1 ]; then
    mv mains main-class
elif ! grep -im1 -E "(^|\.)$entry(Kt)?$" mains >main-class; then
    echo "error: there must be one main function, or one in Main.kt" >&2
    exit 1
fi
