# Completes frontier-cli from what its own --help says.
# shellcheck shell=bash

# _frontier_cli_names PROGRAM COMMAND HEADING: the first word of each line under the heading.
_frontier_cli_names() {
  LC_ALL=C "$1" ${2:+"$2"} --help 2>/dev/null | sed -n "/^$3:/,/^\$/ s/^  \([^ ]*\).*/\1/p"
}

_frontier_cli() {
  local program=$1 word=$2 option=$3 command=${COMP_WORDS[1]} words=
  [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
  case $option in
  "$program") words=$(_frontier_cli_names "$program" '' Commands) ;;
  --algorithm) words=$(_frontier_cli_names "$program" "$command" Algorithms) ;;
  --heuristic) words=$(_frontier_cli_names "$program" "$command" Heuristics) ;;
  --generator) words=$(_frontier_cli_names "$program" "$command" Generators) ;;
  --format) words=$(_frontier_cli_names "$program" "$command" Formats) ;;
  --goal) words='blank-last blank-first spiral' ;;
  --export-as) words='view animation sheet handout overlay' ;;
  --style) words='blocks thin' ;;
  --tie-break) words='deepest newest oldest' ;;
  tables) words='build list clear' ;;
  *)
    [[ $word == -* ]] &&
      words=$(_frontier_cli_names "$program" "$command" 'Application Options' | cut -d= -f1)
    ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _frontier_cli frontier-cli
