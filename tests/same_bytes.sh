#!/usr/bin/env bash
# Fails unless several builds of the programs give the same bytes, with one thread and with four.
# Usage: same_bytes.sh COUNT FOLDER...   each folder holds a build's `jewels` and `courtier`
set -euo pipefail

count=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

produce() {
  local jobs=(--jobs "$1") few=$((count / 100 + 1))
  jewels generate --count "$count" "${jobs[@]}"
  jewels generate --count "$few" --difficulty hard "${jobs[@]}" | jewels analyze --json "${jobs[@]}"
  # Too many items for the subset table, so that the tree bounds choose the walks.
  for options in '--multipliers 0' '--multipliers 2 --blocked 10 --barriers 20'; do
    # shellcheck disable=SC2086 # Several words.
    jewels generate --raw --count "$few" --size 12x12 --jewels 9 --bamboo 9 $options "${jobs[@]}"
  done
  jewels generate --raw --count "$few" | jewels tune --move "${jobs[@]}" || [ $? = 1 ]
  courtier encode --count 5 'Meet me at the mill' "${jobs[@]}"
}

first=
for folder in "$@"; do
  for jobs in 1 4; do
    PATH="$folder:$PATH" produce $jobs >"$scratch/this" 2>"$scratch/messages" ||
      { cat "$scratch/messages" >&2 && exit 1; }
    if [ -z "$first" ]; then
      first=$folder
      mv "$scratch/this" "$scratch/first"
    elif ! cmp "$scratch/first" "$scratch/this"; then
      echo "$folder with $jobs jobs differs from $first with 1" >&2
      exit 1
    fi
  done
done
echo "$# builds give the same $(wc -c <"$scratch/first") bytes"
