#!/usr/bin/env bash
# One part of `make bench`. Usage: speed.sh solver|cores|commands SEED
set -euo pipefail
export LC_ALL=C.UTF-8

part=$1
seed=$2
sources=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Prints a command's seconds on the clock. A "no" or a timeout is as good an answer as any here.
clock() {
  local began=$EPOCHREALTIME
  "$@" >out 2>err || [ $? != 2 ] || { cat err >&2 && return 1; }
  awk "BEGIN { printf \"%.4f\", $EPOCHREALTIME - $began }"
}

# Prints its seconds and its peak megabytes.
measure() {
  clock env time -q -f %M -o peak "$@"
  awk '{ printf " %.1f\n", $1 / 1024 }' peak
}

# Prints the seconds with one thread and with two. The output must be the same.
one_and_two() {
  clock "$@" --jobs 1
  mv out first
  printf ' '
  clock "$@" --jobs 2
  cmp out first >&2
}

report_speedup() {
  awk -v label="$1" '{ one += $1; two += $2 }
    END { printf "%-44s %7.2f s %7.2f s %6.2fx\n", label, one, two, one / two }'
}

hard_levels() {
  local found=0 line
  bench-solver "$seed" "$1" 2000 >candidates
  while [ $found -lt "$2" ] && read -r line; do
    echo "$line" >level
    if ! jewels solve --jobs 1 --timeout 1 level >out && jewels solve --timeout 10 level >out; then
      one_and_two jewels solve level && echo
      found=$((found + 1))
    fi
  done <candidates
}

cores() {
  printf '%-44s %9s %9s\n' '' 'one core' 'two'
  bench-solver "$seed" jam-8 200000 >small
  bench-solver "$seed" large-24 10000 >large
  one_and_two jewels solve --json small | report_speedup 'solve, 200,000 of jam-8'
  one_and_two jewels solve --json large | report_speedup 'solve, 10,000 of large-24'
  one_and_two jewels generate --seed "$seed" --difficulty hard --count 1000 |
    report_speedup 'generate, 1,000 hard'
  for class in huge-64 maze-32; do
    hard_levels $class 6 | report_speedup "solve, six $class over 1 s, one at a time"
  done
  bench-solver "$seed" limits 10 | while read -r line; do
    echo "$line" >level
    measure jewels solve --timeout 1 level
  done | awk '$1 > s { s = $1 } $2 > m { m = $2 }
    END { printf "--timeout 1 at the limits, worst of ten: %.2f s, %.0f MB\n", s, m }'
}

# Each maker writes COUNT things to the file `input`.
raw_levels() { bench-solver "$seed" jam-8 "$1" >input; }
large_levels() { bench-solver "$seed" large-24 "$1" >input; }
good_levels() { jewels generate --seed "$seed" --count "$1" >input 2>err; }
pack() { raw_levels "$1" && jewels convert --to json input -o input; }
drawings() { raw_levels "$1" && jewels convert --to drawing input -o input; }
secrets() { awk -v n="$1" '{ all[NR] = $0 } END { while (i < n) print all[i++ % NR + 1] }' \
  "$sources/secrets.txt" >input; }
kilobytes() { awk -v n="$1" 'BEGIN { printf "On the seventh day. "; while (i++ < n * 10)
  print "The court is dull without thy wit, and the queen hath asked twice for thee. Send me one line by Owen." }' >input; }
nothing() { :; }

# scale COUNT MAKER COMMAND...: the command on COUNT things and on ten times as many. The word COUNT
# in it stands for that number.
scale() {
  local count=$1 maker=$2 size
  shift 2
  for size in "$count" $((10 * count)); do
    $maker "$size"
    measure "${@/#COUNT/$size}" --jobs 1
  done | xargs | awk -v label="${*/#input/}" -v things="$count ${maker/nothing/levels}" \
    '{ printf "%-50s %-19s %6.3f %6.3f %5.1fx %5.0f %5.0f\n", label, things, $1, $3, $3 / $1, $2, $4 }'
}

start_up() {
  local _
  for _ in {1..21}; do clock "$@" && echo; done | sort -n |
    awk -v label="$*" 'NR == 11 { printf "%-50s %5.1f ms\n", label, $1 * 1000 }'
}

commands() {
  printf '%-50s %-19s %6s %6s %6s %5s %5s\n' '' input s 'x10: s' ratio MB 'x10'
  scale 10000 nothing jewels generate --count COUNT --raw
  scale 1000 nothing jewels generate --count COUNT
  scale 100 nothing jewels generate --count COUNT --difficulty hard
  scale 10000 raw_levels jewels solve --json input
  scale 10000 pack jewels solve --update input
  scale 10000 drawings jewels solve input
  scale 500 large_levels jewels solve input
  scale 5000 good_levels jewels check --tight --unique input
  scale 2000 good_levels jewels analyze input
  scale 100 large_levels jewels analyze input
  scale 10000 raw_levels jewels convert --to drawing input
  scale 5000 raw_levels jewels show --route input
  scale 2000 good_levels jewels gallery input
  scale 1000 good_levels jewels thin input
  scale 500 raw_levels jewels tune input
  scale 2000 good_levels jewels pick input
  scale 30 secrets courtier encode --secrets input
  scale 5000 kilobytes courtier decode input
  scale 5000 kilobytes courtier check --secret on --allow-trailing input
  scale 500 kilobytes courtier scan input

  echo "The smallest job, start-up included (median of 21):"
  raw_levels 1
  mv input level
  courtier encode --every 7 'Meet me at dawn' >letter
  for command in solve check analyze show gallery thin tune pick; do
    start_up jewels $command level
  done
  start_up jewels convert --to drawing level
  start_up jewels generate
  start_up courtier decode letter
  start_up courtier check --secret 'Meet me at dawn' letter
  start_up courtier suggest --secret 'Meet me at dusk' letter
  start_up courtier scan letter
  start_up courtier encode 'Meet me at dawn'
}

case $part in
solver) bench-solver "$seed" ;;
cores) cores ;;
commands) commands ;;
*) echo "speed.sh: no part is called $part" >&2 && exit 2 ;;
esac
echo
