# shellcheck shell=bash
# Completes carom and carom-cli. The words come from their own help, and anything else is a file name.

# The first words of the lines under one heading of a help text.
_carom_listed() {
    sed -n "/^$1:/,/^\$/s/^  \([a-z][a-z-]*\) .*/\1/p"
}

_carom() {
    local program=$1 word=$2 previous=$3 command=() words='' prefix='' help
    if [[ ${program##*/} == carom-cli ]] && ((COMP_CWORD > 1)); then
        command=("${COMP_WORDS[1]}")
        [[ ${command[0]} != generate ]] || ((COMP_CWORD == 2)) || command+=("${COMP_WORDS[2]}")
    fi
    help=$("$program" "${command[@]}" --help 2>/dev/null)

    case $previous in
    --rule | --rules)
        words=$(_carom_listed Rules <<<"$help")
        prefix=${word%"${word##*,}"}
        ;;
    --language) words='en zh_CN' ;;
    --columns) words=all ;;
    --background) words='light dark white clear clear-dark' ;;
    *)
        if [[ $word == -* ]]; then
            words=$(grep -oE '^  (-[a-z], ?)?--[a-z-]+' <<<"$help" | tr , ' ')
        elif [[ $previous == examples ]]; then
            words=$("$program" examples 2>/dev/null | cut -d ' ' -f 1)
        else
            words=$(_carom_listed Commands <<<"$help")
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -P "$prefix" -W "$words" -- "${word#"$prefix"}")
}

complete -o default -F _carom carom carom-cli
