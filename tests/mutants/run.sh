#!/usr/bin/env bash
# Plants each fault of faults.txt in a copy of the sources, and fails unless a test notices.
# With arguments, only the faults whose file or name has one of those words.
set -euo pipefail
cd "$(dirname "$0")/../.."
faults=$PWD/tests/mutants/faults.txt
words=("$@")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tar --exclude=./build --exclude=./.git -cf - . | tar -xf - -C "$scratch"
cd "$scratch"

# A fault can make a search endless, so tests get a third of their usual time.
export CFLAGS=-O1 CK_TIMEOUT_MULTIPLIER=0.33

die() {
  echo "$*" >&2
  exit 2
}

# Calls a function for each wanted fault, with $tests, $file, $name, $old and $new set.
for_each_fault() {
  local line word
  while IFS= read -r -u 3 line; do
    case $line in
    'tests: '*) tests=${line#* } ;;
    'file: '*) file=${line#* } ;;
    '= '*) name=${line:2} ;;
    '- '*) old=${line:2} ;;
    +*)
      new=${line:2}
      for word in "${words[@]:-}"; do
        if [[ "$file $name" == *"$word"* ]]; then
          "$1"
          break
        fi
      done
      ;;
    '' | '#'*) ;;
    *) die "faults.txt: what is this line? $line" ;;
    esac
  done 3<"$faults"
}

# Prints the first test to fail, if any does.
first_failure() {
  local word
  for word in $tests; do
    if ! make test ONLY="$word" >log 2>&1; then
      grep -a -m 1 -oP '^tests/[^:]+:\d+:[FE]:test:\K\w+' log ||
        die "$file: $name: no test ran for \"$word\":" "$(tail -n 20 log)"
      return
    fi
  done
}

require_it_applies() {
  local source
  source=$(<"$file")
  [[ $source == *"$old"* && ${source#*"$old"} != *"$old"* ]] ||
    die "$file: $name: the file no longer has this just once: $old"
}

require_tests_pass_without_it() {
  [[ $tests != "${passing:-}" ]] || return 0
  local failure
  failure=$(first_failure)
  [[ -z $failure ]] || die "$failure fails with no fault planted"
  passing=$tests
}

plant() {
  local source failure
  source=$(<"$file")
  printf '%s\n' "${source/"$old"/"$new"}" >"$file"
  failure=$(first_failure)
  printf '%s\n' "$source" >"$file"
  planted=$((planted + 1))
  if [[ -n $failure ]]; then
    caught=$((caught + 1))
    echo "caught    $file: $name: $failure"
  else
    echo "SURVIVED  $file: $name"
  fi
}

planted=0 caught=0
for_each_fault require_it_applies
for_each_fault require_tests_pass_without_it
for_each_fault plant
echo "$caught of $planted faults were caught"
((planted > 0 && caught == planted))
