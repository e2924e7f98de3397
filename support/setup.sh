#!/bin/sh
# Makes sure that the compiler and the libraries are there. On Debian and its relatives it installs
# the missing ones; elsewhere it names them. It never asks for root when nothing is missing.
#
# Usage: setup.sh [--no-tests] [PACKAGE]...
# --no-tests does without Check, and each PACKAGE is a further one of Debian's to make sure of.
set -eu

libraries="jansson:libjansson-dev libpcre2-8:libpcre2-dev glib-2.0:libglib2.0-dev"
libraries="$libraries ncursesw:libncurses-dev"
if [ "${1:-}" = --no-tests ]; then shift; else libraries="$libraries check:check"; fi

names=
packages=
lacks() {
  names="$names $1"
  packages="$packages $2"
}

compiler=${CC:-cc}
for pair in "${compiler%% *}:gcc" pkg-config:pkg-config; do
  command -v "${pair%%:*}" >/dev/null || lacks "${pair%%:*}" "${pair#*:}"
done
echo '#include <stdio.h>' | $compiler -E - >/dev/null 2>&1 || lacks "libc-headers" libc6-dev
for pair in $libraries; do
  pkg-config --exists "${pair%%:*}" 2>/dev/null || lacks "${pair%%:*}" "${pair#*:}"
done
for package in "$@"; do
  dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
    lacks "$package" "$package"
done
[ -n "$names" ] || exit 0

echo "Missing:$names" >&2
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
if ! command -v apt-get >/dev/null || ! command -v "${as_root:-apt-get}" >/dev/null; then
  echo "Install them with their development files, then try again. Debian's packages:$packages" >&2
  exit 1
fi
echo "Installing:$packages" >&2
$as_root apt-get update -qq
# shellcheck disable=SC2086 # One word a package.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
