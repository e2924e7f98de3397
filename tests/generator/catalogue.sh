#!/usr/bin/env bash
# Prints catalogue.txt: a checksum of the levels that each of these recipes gives.
set -euo pipefail

# Which of a raw level's best journeys is stored is the solver's choice, and no part of the version.
without_raw_solutions() { sed -E '/"raw":true/s/"solution":"[UDLR]*",//'; }

while read -ra options; do
  sum=$(jewels generate --seed catalogue "${options[@]}" | without_raw_solutions | cksum)
  echo "${sum% *} ${options[*]}"
done <<'RECIPES'
--count 50
--count 50 --raw
--count 20 --raw --size 14x9 --jewels 7 --bamboo 9 --multipliers 2 --blocked 12 --barriers 20
--count 20 --difficulty easy
--count 20 --difficulty medium
--count 5 --difficulty hard
--count 1 --difficulty expert
--count 3 --exit-in-middle --forced-away --ringed-bamboo --timed-multiplier --maze
--count 3 --moves 36-44 --turns 15-20 --gain 4-15
--count 3 --density 20 --energy 4-8
--count 1 --jewels 9 --bamboo 9
RECIPES
