#!/usr/bin/env bash
# Holds the manual page and the completion against every command and option in --help.
# Usage: test-cli-guides.sh MUSTER-CLI MANUAL-PAGE COMPLETION
set -euo pipefail

cli=$(realpath "$1")
page=$(sed 's/\\[&:]//g; s/\\-/-/g' "$2")
# shellcheck source=data/cli/muster-cli.bash
. "$3"

XDG_DATA_HOME=$(mktemp -d)
trap 'rm -r "$XDG_DATA_HOME"' EXIT
export XDG_DATA_HOME LC_ALL=C.UTF-8
count=0

# expect DESCRIPTION EXPECTED FOUND
expect() {
  count=$((count + 1))
  if [ "$2" = "$3" ]; then echo "ok - $1"; else echo "not ok - $1: [$3], and not [$2]"; fi
}

# offers WORD… prints what Tab offers for the last word.
offers() {
  COMP_WORDS=("$cli" "$@") COMP_CWORD=$#
  _muster_cli "$cli" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "${COMPREPLY[*]}"
}

check_command() {
  local help name options
  help=$("$cli" "$@" --help)
  if [[ ${help%%$'\n'*} == *COMMAND* ]]; then
    while read -r name; do
      expect "completes $* $name" "$name" "$(offers "$@" "$name" | cut -d' ' -f1)"
      check_command "$@" "$name"
    done < <(awk -v depth=$# '/^  [a-z]/ { print $(depth + 1) }' <<<"$help")
    return
  fi

  options=$(awk '/^  -/ { sub(/^  (-., )?/, ""); sub(/[= ].*/, ""); print }' <<<"$help" | paste -sd' ')
  expect "completes the options of $*" "$options" "$(offers "$@" --)"
  expect "the page has $* and its options" "$options" "$(awk -v heading=".SS $* " '
    /^\.S[SH]/ { within = index($0 " ", heading) == 1; if (within) print "--help" }
    within && sub(/^\.B (-., )?/, "") { sub(/=.*/, ""); print }' <<<"$page" | paste -sd' ')"
}

check_command
expect "a choice" "a4 letter" "$(offers export army.json --paper "")"
expect "a choice after =" letter "$(offers export army.json --paper = l)"
expect "a list" armati/saka "$(offers new armati/sak)"
expect "a game" impetus "$(offers lists --game im)"
expect "files are left to Bash" "" "$(offers check "")"
echo "1..$count"
