# shellcheck shell=bash
# Bash completion for loopsmith. It asks the program's help, so it knows every command and option.
_loopsmith() {
    local word=${COMP_WORDS[COMP_CWORD]} asked=() pattern='^  [a-z]+  '
    ((COMP_CWORD == 1)) || asked=("${COMP_WORDS[1]}")
    if [[ ${COMP_WORDS[1]} == theme ]] && ((COMP_CWORD > 2)); then
        asked+=("${COMP_WORDS[2]}")
    fi
    if [[ $word == -* ]]; then
        pattern='--[a-z-]+'
    elif ((COMP_CWORD > 2)) || [[ ${asked[0]:-theme} != theme ]]; then
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$("$1" "${asked[@]}" --help 2>/dev/null | grep -oE -- "$pattern" | sort -u)" -- "$word")
}
complete -o default -F _loopsmith loopsmith
