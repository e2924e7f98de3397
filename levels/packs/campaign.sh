#!/usr/bin/env bash
# Prints campaign.json, using the programs that `make` has built:
#
#     levels/packs/campaign.sh | cmp - levels/packs/campaign.json
#
# A generated level is named for what its seed gives in generator version 1. To change one, generate
# a few hundred with its options, sift them with `jewels pick` and `jewels gallery`, and put the
# index of your favourite here. tests/levels/test_campaign.c holds the rules that the pack must keep.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
PATH=$here/../../build:$PATH

drawn() {
  jewels convert --to jsonl "$here/campaign-boards.txt" | grep -F "\"name\":\"$name\""
}

# generated INDEX OPTION...
generated() {
  jewels generate --seed campaign --first "$@" --count 1
}

# The lesson of the next level.
lesson() {
  lesson_field=", \"lesson\": \"$1\""
}

# level NAME SLACK SOURCE...: prints the drawing of the level that the command SOURCE prints.
level() {
  local name=$1 slack=$2 board expect
  shift 2
  board=$("$@" | jewels solve --update --slack "$slack")
  expect=$(jewels analyze --json <<<"$board" |
    grep -oE '"(status|least_energy|journeys|nearest_first_wins)":[^,]*' | paste -sd, -)
  echo "name: $name"
  echo "expect: {$expect}"
  echo "meta: {\"chapter\": \"$chapter\"$lesson_field}"
  jewels convert --to drawing <<<"$board" | grep -v '^name:'
  lesson_field=""
}

campaign() {
  echo "title: Killer Jewels"

  chapter="Order"
  lesson "Walk to the teleporter. Every step costs 1 energy, and a route that wastes none earns a star."
  level "The way home" 2 drawn
  lesson "Home is too far on an empty stomach. Bamboo gives energy, even if your last step lands on it."
  level "Something to eat" 2 drawn
  lesson "The teleporter opens once you hold every jewel, but a jewel takes energy. Eat first."
  level "Green first" 2 drawn
  lesson "You take whatever you step on. A shut teleporter is only floor."
  level "There and back" 2 drawn
  lesson "Bamboo keeps. A shoot that you leave now can be a stepping stone on the way back."
  level "Save some for later" 2 generated 1411 --size 6x5 --jewels 2 --bamboo 3 --energy 3-8
  lesson "Plan from the end: which jewel should be the last before home?"
  level "Past the front door" 2 generated 579 --size 8x5 --jewels 3 --bamboo 3 --forced-away \
    --energy 2-9
  lesson "There is no energy to spare here, and only one order wins."
  level "Four corners" 0 drawn
  level "The grand tour" 0 generated 635 --size 7x7 --jewels 4 --bamboo 4 --difficulty medium \
    --exit-in-middle --energy 2-9

  chapter="Decoys"
  lesson "You need every jewel, but not every bamboo. Count the steps back as well as the steps there."
  level "Not worth the walk" 1 drawn
  level "The wrong corner" 1 generated 1313 --size 6x5 --jewels 2 --bamboo 3 --energy 2-9
  level "Skip breakfast" 1 generated 1158 --size 9x4 --jewels 2 --bamboo 4 --energy 2-9
  lesson "Rich bamboo is no use if you cannot get to it in time."
  level "A feast too late" 0 generated 1082 --size 7x6 --jewels 3 --bamboo 4 --energy 2-9 --gain 4-9
  level "Five of the six" 0 drawn
  lesson "This bamboo is hedged with jewels. Choose one way in and another way out."
  level "Through the hedge" 0 generated 98 --size 8x6 --jewels 4 --bamboo 4 --ringed-bamboo \
    --energy 2-10
  level "One bite too many" 0 generated 851 --size 10x5 --jewels 3 --bamboo 6 --forced-away \
    --energy 2-10 --gain 3-9
  level "Home on crumbs" 0 generated 174 --size 8x7 --difficulty hard --jewels 4 --bamboo 7 \
    --energy 2-10

  chapter="Walls"
  lesson "Nothing walks through rock. What looks near may be a long way round."
  level "As the crow flies" 2 drawn
  lesson "A ring has two directions."
  level "The long way round" 0 drawn
  lesson "A doorway can be used more than once."
  level "Forgot something" 0 drawn
  level "Figure of eight" 0 drawn
  level "The north wing" 0 drawn
  level "Raid the pantry" 0 generated 657 --size 8x6 --blocked 11 --jewels 4 --bamboo 5 \
    --energy 2-10
  level "Eat south, pay north" 0 drawn
  level "In by the side gate" 0 drawn

  chapter="Barriers"
  lesson "A barrier stands between two squares and stops you both ways. Neighbours can be far apart."
  level "So near" 1 drawn
  level "Both sides of the fence" 1 drawn
  level "Next door's garden" 0 generated 806 --size 5x5 --maze --jewels 3 --bamboo 3 --energy 2-10
  level "Room by room" 0 drawn
  lesson "A dead end is walked twice. Is what lies in it worth both ways?"
  level "Nooks and crannies" 0 generated 1056 --size 7x5 --maze --jewels 4 --bamboo 4 \
    --forced-away --energy 2-10
  level "Market day" 0 drawn
  level "One for the road" 0 generated 33 --size 7x7 --maze --exit-in-middle --difficulty hard \
    --energy 2-10
  level "Two trips to the larder" 0 generated 116 --size 8x7 --maze --barriers 22 \
    --difficulty expert

  chapter="The multiplier"
  lesson "A multiplier doubles the energy that you have when you reach it. Twice a little is not much."
  level "Double or nothing" 2 drawn
  level "Fatten up first" 1 generated 1168 --size 6x5 --timed-multiplier --jewels 2 --bamboo 2 \
    --cost 3-9 --energy 2-9
  lesson "Before a multiplier, every step and every jewel costs you twice."
  level "Patience" 0 generated 1139 --size 8x5 --timed-multiplier --jewels 3 --bamboo 3 --cost 2-9 \
    --forced-away --energy 2-9
  level "A meal before each" 0 drawn
  level "Half now, half later" 0 generated 1337 --size 7x6 --timed-multiplier --ringed-bamboo \
    --jewels 4 --bamboo 4 --cost 2-7 --energy 2-10
  level "Compound interest" 0 generated 71 --size 9x6 --timed-multiplier --multipliers 3 \
    --jewels 5 --bamboo 3 --cost 5-9 --energy 2-10
  level "One early, one late" 0 generated 102 --size 9x6 --blocked 4 --barriers 10 \
    --timed-multiplier --multipliers 2 --difficulty expert --cost 2-9
  lesson "The last teleporter is two steps away. Everything that you have learnt lies in between."
  level "Two steps from home" 0 drawn
}

drawings=$(mktemp)
trap 'rm -f "$drawings"' EXIT
campaign >"$drawings"
jewels convert --to json "$drawings"
