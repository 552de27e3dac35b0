# shellcheck shell=bash
# Completes carom and carom-cli. The words come from their own help, and anything else is a file name.

# The first words of the lines under one heading of a help text.
_carom_listed() {
    sed -n "/^$1:/,/^\$/s/^  \([a-z][a-z-]*\) .*/\1/p"
}

# The object that a word starts with, and each of the keys after it.
_carom_keys() {
    local key
    for key in "${@:2}"; do
        printf '%q.%s ' "${1%.*}" "$key"
    done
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
    --set | --vary | --for | --given)
        words='restitution.balls restitution.walls gravity.x gravity.y friction.balls friction.walls contact.time contact.crush'
        [[ $word != *.* || " $words" == *" ${word%.*}."* ]] ||
            words=$(_carom_keys "$word" mass speed direction offset radius x y vx vy spin)
        ;;
    --measure | --so-that | --ask)
        words='time px py kinetic_energy potential_energy energy_lost impulse contact_time mean_force'
        [[ $word != *.* ]] || words=$(_carom_keys "$word" x y vx vy speed direction deflection spin px py kinetic_energy)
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
