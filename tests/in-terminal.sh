#!/bin/sh
# Usage: in-terminal.sh COMMAND
# Runs a full-screen command in a pseudo-terminal, presses q from when it has drawn until it ends,
# and prints what it drew. Fails if the command does, never takes over the screen, or does not end.
set -u
work=$(mktemp -d) || exit
trap 'rm -rf "$work"' EXIT
: >"$work/screen"

# The sequence with which a program switches xterm to its second screen.
has_drawn() {
  grep -qF "$(printf '\033[?1049h')" "$work/screen"
}

press_keys() {
  until [ -s "$work/status" ]; do
    ! has_drawn || printf q
    sleep 0.1
  done
}

press_keys | {
  SHELL=$(command -v bash) TERM=xterm timeout 60 \
    script -qec "stty rows 30 cols 100; $1" /dev/null >>"$work/screen"
  echo $? >"$work/status"
}
cat "$work/screen"
[ "$(cat "$work/status")" = 0 ] && has_drawn
