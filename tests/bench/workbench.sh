#!/usr/bin/env bash
# Measures tune, thin and pick. Usage: tests/bench/workbench.sh [SEED [LAYOUTS]]
set -euo pipefail

seed=${1:-workbench}
layouts=${2:-5000}
PATH=$(cd "$(dirname "$0")/../../build" && pwd):$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Runs a command on one core into out.jsonl and log, and prints its processor time.
timed() {
  local TIMEFORMAT='%U %S'
  { time jewels "$@" --jobs 1 -o out.jsonl 2>log || [ $? = 1 ]; } 2>&1 |
    awk '{ printf "%.2f s", $1 + $2 }'
}

count_unique() {
  { jewels check --tight --unique --json "$1" || [ $? = 1 ]; } | awk '/"passed"/ { n++ } END { print n + 0 }'
}

jewels generate --raw --size 7x7 --jewels 4 --bamboo 4 --cost 1-5 --gain 2-9 \
  --count "$layouts" --seed "$seed" -o raw.jsonl
before=$(count_unique raw.jsonl)
echo "$((layouts - before)) of $layouts raw layouts are not unique"

for move in "" --move; do
  seconds=$(timed tune --cost 1-9 --gain 1-9 ${move:+"$move"} raw.jsonl)
  share=$(awk "BEGIN { printf \"%.1f\", 100 * ($(count_unique out.jsonl) - $before) / ($layouts - $before) }")
  median=$(awk '!/unique already|left as it was/ { print gsub(/\] [0-9]+ ->/, "") }' log | sort -n |
    awk '{ values[NR] = $1 } END { print values[int(NR / 2) + 1] }')
  echo "tune${move:+ $move}: $share% of them made unique, median values changed $median, $seconds"
done

jewels generate --difficulty hard --blocked 5 --barriers 8 --count 200 --seed "$seed" -o walled.jsonl
seconds=$(timed thin walled.jsonl)
echo "thin: $(grep -c removed log) of 200 hard levels with walls thinned," \
  "$(count_unique out.jsonl) still tight and unique," \
  "$(jewels thin out.jsonl 2>&1 >/dev/null | grep -c 'nothing can go') with nothing more to go, $seconds"

jewels generate --raw --count 100000 --seed "$seed" -o batch.jsonl
head -n 10000 batch.jsonl >tenth.jsonl
for count in 40 5000; do
  echo "pick --count $count: $(timed pick --count $count tenth.jsonl) from 10,000 levels," \
    "$(timed pick --count $count batch.jsonl) from 100,000"
done
