# shellcheck shell=bash
# Completion for muster-cli. It reads the program's --help, so it knows every command and option.

# _muster_cli_offer WORD < CANDIDATES
_muster_cli_offer() {
  local candidate
  while IFS= read -r candidate; do
    [[ $candidate != "$1"* ]] || COMPREPLY+=("$candidate")
  done
}

_muster_cli_help() {
  LC_ALL=C.UTF-8 LANGUAGE='' "$@" --help 2>/dev/null
}

_muster_cli() {
  local program=${1/#\~/$HOME} word=$2 option=$3 command=${COMP_WORDS[1]} help value first_operand=2
  COMPREPLY=()

  if [ "$COMP_CWORD" = 1 ]; then
    _muster_cli_offer "$word" < <(
      _muster_cli_help "$program" | sed -nE 's/^  ([a-z-]+) .*/\1/p'
      printf '%s\n' --help --version
    )
    return
  fi

  help=$(_muster_cli_help "$program" "$command")
  if [[ $help == *"$command COMMAND"* ]]; then
    if [ "$COMP_CWORD" = 2 ]; then
      _muster_cli_offer "$word" < <(sed -nE 's/^  [a-z-]+ ([a-z-]+).*/\1/p' <<<"$help")
      return
    fi
    help=$(_muster_cli_help "$program" "$command" "${COMP_WORDS[2]}")
    first_operand=3
  fi

  # Bash splits --option=value into three words.
  [ "$option" != = ] || option=${COMP_WORDS[COMP_CWORD - 2]}
  word=${word#=}
  [[ ! $option =~ ^--[a-z-]+$ ]] || value=$(sed -nE "s/^  (-., )?$option=([^ ]+).*/\2/p" <<<"$help")
  if [ "$COMP_CWORD" = $first_operand ] && [[ $word != -* ]]; then
    value=$(sed -nE '2s/.*\] ([A-Z]+).*/\1/p' <<<"$help")
  fi

  case ${value:-$word} in
    -*) _muster_cli_offer "$word" < <(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help") ;;
    GAME) _muster_cli_offer "$word" < <("$program" lists 2>/dev/null | cut -f2 | sort -u) ;;
    LIST) _muster_cli_offer "$word" < <("$program" lists 2>/dev/null | cut -f1) ;;
    *\|*) _muster_cli_offer "$word" < <(tr '|' '\n' <<<"$value" | grep -xE '[a-z0-9-]+') ;;
  esac
}

# Where nothing is offered, Bash offers files.
complete -o default -F _muster_cli muster-cli
