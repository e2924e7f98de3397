#!/bin/sh
# Remakes the English statistics in courtier/data/ from the texts that CREDITS.md names:
#
#     apt-get install bible-kjv r-cran-janeaustenr wordnet-base
#     sh courtier/statistics/derive.sh
set -eu
export LC_ALL=C
here=$(dirname "$0")
tokens=$(mktemp)
trap 'rm -f "$tokens"' EXIT

texts() {
  Rscript -e 'writeLines(as.character(janeaustenr::austen_books()[["text"]]))'
  bible -f gen1:1-rev22:21 </dev/null | cut -d ' ' -f 2-
  grep -oh '"[^"]*"' /usr/share/wordnet/data.* | sed 's/$/./'
}

# One token a line: a word, "." for the end of a sentence, or "," for a lesser stop.
texts | sed -E 's/\b(Mr|Mrs|Dr|St)\./\1/g; s/[,;:()]|--/ , /g; s/[.!?]/ . /g' |
  tr -cs "A-Za-z'.," '\n' | sed -E "s/^'+|'+\$//g; /^\$/d" >"$tokens"

awk -f "$here/letters.awk" "$tokens" >"$here/../data/english-letters.txt"
awk -f "$here/words.awk" "$tokens" | sort -k 1,1 -k 2,2 |
  awk '$1 != word { if (NR > 1) print line; line = word = $1 }
       { line = line " " ($2 == "!" ? "" : $2 " ") $3 }
       END { print line }' >"$here/../data/english-words.txt"
