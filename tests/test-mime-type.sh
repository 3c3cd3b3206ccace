#!/usr/bin/env bash
# Asks GIO, as a file manager does, what it takes some files for once Muster's type is installed.
# Usage: test-mime-type.sh MIME-PACKAGE
set -euo pipefail

data=$(dirname "$0")/data
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

export XDG_DATA_HOME=$scratch GIO_USE_VFS=local LC_ALL=C
mkdir -p "$scratch/mime/packages"
cp "$1" "$scratch/mime/packages"
update-mime-database "$scratch/mime"

# expect TYPE DESCRIPTION [EXTENSION] < CONTENTS
expect() {
  local type file=$scratch/file.${3:-json}
  cat >"$file"
  type=$(gio info -a standard::content-type "$file" | sed -n 's/.*content-type: //p')
  if [ "$type" = "$1" ]; then echo "ok - $2"; else echo "not ok - $2 is taken for $type"; fi
}

army=application/x-muster-army+json
echo 1..9
expect $army "an army" <"$data/army-v1.json"
{ printf '\357\273\277' && sed 's/$/\r/' "$data/army-v1.json"; } | expect $army "a BOM and CRLF"
tr -d ' \n' <"$data/army-v1.json" | expect $army "an army on one line"
expect application/x-muster-list+json "a list" <"$data/list-v1.json"
echo '{"name": "muster-army"}' | expect application/json "other JSON"
expect application/x-muster-pack+json "a club pack" <"$data/pack-v1.json"
expect application/x-muster-event+json "an event" <"$data/event-v1.json"
expect application/x-muster-battle "a battle" jsonl <"$data/battle-v1.jsonl"
echo '{"name": "muster-battle"}' >"$scratch/other.jsonl"
if gio info -a standard::content-type "$scratch/other.jsonl" | grep -q x-muster; then
  echo "not ok - other JSON lines are taken for a battle"
else
  echo "ok - other JSON lines"
fi
