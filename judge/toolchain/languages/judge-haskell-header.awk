# Copies a Haskell source to the file `copy` with a module header that exports everything, and
# prints the module's name. Lines keep their numbers.

# Moves `at` past white space, comments and pragmas.
function skip_blanks(    depth, pair) {
    for (; at <= length(text); at++) {
        pair = substr(text, at, 2)
        if (pair == "{-") { depth++; at++ }
        else if (pair == "-}" && depth) { depth--; at++ }
        else if (depth) continue
        else if (pair == "--") at += index(substr(text, at), "\n") - 1
        else if (pair !~ /^[ \t\r\n]/) return
    }
}

function next_token() {
    skip_blanks()
    start = at
    at += match(substr(text, at), /^[A-Za-z0-9_.'\200-\377]+/) ? RLENGTH : 1
    return substr(text, start, at - start)
}

# Spaces in place of the text, so that what follows keeps its line and column.
function blanked(part) {
    gsub(/[^\t\n]/, " ", part)
    return part
}

{ text = text (NR == 1 && /^#!/ ? "" : $0) "\n" }

END {
    at = 1
    if (next_token() == "module") {
        name = next_token()
        before = substr(text, 1, at - 1)
        exports = at
        while (at <= length(text) && next_token() != "where") continue
        header = blanked(substr(text, exports, start - exports))
    } else {
        name = "Main"
        before = substr(text, 1, start - 1)
        match(before, /[^\n]*$/)
        indent = blanked(substr(before, RSTART))
        line = 1 + gsub(/\n/, "\n", before)
        header = "module Main where\n{-# LINE " line " \"" FILENAME "\" #-}\n" indent
    }
    printf "%s%s%s", before, header, substr(text, start) > copy
    print name
}
