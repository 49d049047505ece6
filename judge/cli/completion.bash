# shellcheck shell=bash
# Completion for judge. The words come from its own help, so they cannot fall behind it.

_judge_choices() {
    local judge=$1 command=$2 previous=$3 current=$4
    if ((COMP_CWORD == 1)); then
        "$judge" --help | sed -n '/^usage/,/^PROBLEM/s/^  \([a-z]*\) .*/\1/p'
        return
    fi
    case $previous in
        --isolation) echo full reduced none ;;
        --style) echo program function ;;
        --compare) echo tokens lines exact ;;
        --*-protocol) echo kattis testlib ;;
        --sort) echo bytes chars time ;;
        --shard-by) echo problem solution pair ;;
        --format) echo 2025-09 legacy ;;
        --by) echo problem author ;;
        --kind) echo batch interactive scored fixed-output ;;
        --language) "$judge" doctor | sed -n '/^languages/,/^$/s/^  \([^ ]*\) .*/\1/p' ;;
        *)
            if [[ $current == -* ]]; then
                "$judge" "$command" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p'
            elif ((COMP_CWORD == 2)) && "$judge" "$command" --help | grep -q '^usage.*PROBLEM'; then
                "$judge" list | cut -d ' ' -f 1
            fi
            ;;
    esac
}

_judge() {
    local choice current=${COMP_WORDS[COMP_CWORD]}
    local -a choices
    # Not compgen -W, which would expand what a folder's name holds.
    read -r -d '' -a choices < <(_judge_choices "${COMP_WORDS[0]}" "${COMP_WORDS[1]}" \
        "${COMP_WORDS[COMP_CWORD - 1]}" "$current" 2>/dev/null)
    COMPREPLY=()
    for choice in "${choices[@]}"; do
        if [[ $choice == "$current"* ]]; then COMPREPLY+=("$choice"); fi
    done
}

complete -o default -F _judge judge
