#!/bin/sh
# Runs a testlib interactor, a testlib checker or both, as the package format calls an output
# validator: run INPUT ANSWER FEEDBACK_DIR [ARGS...]

points=none # what the checker's points are: none, unexpected, plain or percent
here=$(dirname "$0") input=$1 answer=$2 feedback=$3
shift 3
output=$feedback/output.txt message=$feedback/judgemessage.txt

status=0
if [ -e "$here/interactor" ]; then
    "$here/interactor" "$input" "$output" "$answer" "$@" 2>"$message"
    status=$?
else
    cat >"$output"
fi
if [ $status = 0 ] && [ -e "$here/checker" ]; then
    "$here/checker" "$input" "$output" "$answer" "$@" 2>"$message" </dev/null >/dev/null
    status=$?
fi
rm -f "$output"

case $status:$points in
    0:*) exit 42 ;;
    1:* | 2:* | 4:* | 8:* | 7:none) exit 43 ;;
    7:plain | 7:percent) ;;
    *) exit 1 ;;
esac

# The message may quote the solution, so of several such lines the lowest holds.
lowest=$(sed -n 's/^points \([0-9][^ ]*\).*/\1/p' "$message" | LC_ALL=C sort -g | head -n 1)
case $lowest in
    '') exit 1 ;;
    *[1-9]*) ;;
    *) exit 43 ;;
esac
if [ $points = percent ]; then
    awk -v percent="$lowest" 'BEGIN { printf "%.12g\n", percent / 100 }' >"$feedback/score_multiplier.txt"
else
    echo "$lowest" >"$feedback/score.txt"
fi
exit 42
