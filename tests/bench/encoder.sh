#!/bin/sh
# Measures the encoder's coverage and variety, as docs/encoding.md reports them.
#
#     tests/bench/encoder.sh [SECRETS [KEY...]]
#
# Work on the grammar against secrets-tuning.txt. The default, secrets.txt, is only for
# reporting: a grammar that is mended to suit it can no longer be measured by it.
set -eu
here=$(dirname "$0")
courtier=$here/../../build/courtier
secrets=${1:-$here/secrets.txt}
if [ $# -gt 1 ]; then shift; else set -- free 3 4 5 6 7 8 9 10 11 12; fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Turns each JSON line that has a text into a letter file, so that `check` is the judge.
write_letters() {
  awk -F'"' -v folder="$1" '$(NF - 3) == "text" {
    file = sprintf("%s/%04d.txt", folder, NR)
    gsub(/\\n/, "\n", $(NF - 1))
    printf "---\nsecret: %s\n---\n%s", $4, $(NF - 1) > file
    close(file)
  }'
}

# Over the first 200 letters. A sentence runs to . ? or !, and greeting and signature count too. The
# way of bringing in the ordinal is the word after it or, for a date, its form.
measure_variety() {
  awk -F'"' '
    function commonest(counts,   key, best) {
      for (key in counts)
        if (best == "" || counts[key] > counts[best] || (counts[key] == counts[best] && key < best))
          best = key
      return sprintf("%.1f%% \"%s\"", 100 * counts[best] / letters, best)
    }
    BEGIN {
      ordinal = "([a-z]+-)?(first|second|third|(four|fif|six|seven|eigh|nin|ten|eleven|twelf|[a-z]+teen|[a-z]+tie)th|[0-9]+(st|nd|rd|th))"
      month = "(january|february|march|april|may|june|july|august|september|october|november|december)"
      date = "(" month "|[a-z]+day) (the )?NTH|NTH (day )?of (" month "|this month|lent)|(on|by|ere|before) the NTH( ?[.,;?]| (and|with) )"
    }
    $(NF - 3) == "text" && letters < 200 {
      letters++
      text = tolower($(NF - 1))
      sub(/\\n/, ".", text)
      gsub(/\\n/, " ", text)
      split("", seen)
      for (i = split(text, parts, / *[.?!] */); i > 0; i--)
        if (parts[i] != "" && !seen[parts[i]]++)
          sentences[parts[i]]++
      gsub(/ first/, " 1", text)
      sub(" " ordinal, " NTH", text)
      if (text ~ date) {
        dates++
        match(text, date)
        way = substr(text, RSTART, RLENGTH)
        gsub(month, "MONTH", way)
        sub(/[a-z]+day/, "WEEKDAY", way)
      } else {
        match(text, /NTH[^a-z]*[a-z]*/)
        way = substr(text, RSTART, RLENGTH)
      }
      ways[way]++
    }
    END {
      if (letters)
        printf "\tdates %.1f%%\tway %s\tsentence %s", 100 * dates / letters, commonest(ways),
          commonest(sentences)
    }'
}

for key in "$@"; do
  every=--every=$key
  [ "$key" = free ] && every=
  "$courtier" encode --secrets "$secrets" ${every:+"$every"} >"$scratch/letters" 2>/dev/null || true
  mkdir "$scratch/$key"
  write_letters "$scratch/$key" <"$scratch/letters"
  valid=$("$courtier" check --json "$scratch/$key" | grep -c '"valid": *true' || true)
  printf 'key %s\tvalid %s of %s' "$key" "$valid" "$(grep -c . "$secrets")"
  measure_variety <"$scratch/letters"
  echo
done
