#!/usr/bin/env bash
# Usage: install.sh TARBALL
# Installs from the tarball, from the Debian package and from a clone, removes the sources, and uses
# what was installed as a player and as an embedder would. All of it stays in a temporary folder.
set -Eeuo pipefail
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR

tests=$(cd "$(dirname "$0")" && pwd)
tarball=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# Nothing of the make that called this, and nothing of the user's own.
unset MAKEFLAGS MAKELEVEL PACKAGES_READY SANITIZE LDFLAGS DESTDIR PREFIX \
  XDG_DATA_HOME XDG_STATE_HOME GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
export HOME=$work CFLAGS=-O0 LDCONFIG=true CC=${CC:-cc}

unpack() {
  mkdir "$1"
  tar -xf "$tarball" -C "$1" --strip-components 1
}

make_in() {
  make -C "$@" >"$work/make.log" 2>&1 || { cat "$work/make.log" && false; }
}

use_programs() (
  PATH=$1/bin:$PATH
  [ "$(command -v jewels courtier)" = "$1/bin/jewels"$'\n'"$1/bin/courtier" ]
  cd "$(mktemp -d -p "$work")"
  jewels generate --count 3 --seed installed -o levels.jsonl
  [ "$(jewels solve --json levels.jsonl | grep -c '"status":"solved"')" = 3 ]
  sh "$tests/in-terminal.sh" 'jewels play' >screen
  grep -qi panda screen
  sh "$tests/in-terminal.sh" 'jewels play levels.jsonl' >screen
  grep -qi energy screen
  sh "$tests/in-terminal.sh" 'courtier play' >screen
  grep -qi majesty screen
  [ "$(courtier encode 'Flee at dawn' | courtier decode)" = FLEEATDAWN ]
)

# with_flags OPTIONS COMMAND...: adds what pkg-config prints, whose spaces in paths are escaped.
with_flags() {
  # shellcheck disable=SC2086 # One word an option.
  pkg-config $1 killerjewels | LC_ALL=C xargs "${@:2}"
}

check_headers() {
  for header in "$1"/include/killerjewels/*.h; do
    echo "#include <killerjewels/${header##*/}>" >alone.c
    with_flags --cflags "$CC" -std=c99 "${strict[@]}" -fsyntax-only alone.c
    with_flags --cflags "${CXX:-c++}" -std=c++11 "${strict[@]}" -fsyntax-only -x c++ alone.c
    cat alone.c >>all.c
  done
}

check_symbols() {
  with_flags --cflags "$CC" -E -P all.c | grep -v '^typedef' | grep -oP '\bkj_\w+(?=\()' |
    sort -u >declared
  nm -D --defined-only --format=just-symbols "$1/lib/libkillerjewels.so" | sort | diff declared -
  # In the archive even the hidden names can clash with the embedder's.
  nm -g --defined-only "$1/lib/libkillerjewels.a" | awk 'NF == 3 && $3 !~ /^kj_/' | diff /dev/null -
  # C++ finds every function under its C name.
  { cat all.c && sed 's/.*/auto *use_& = &;/' declared && echo 'int main() {}'; } >all.cc
  with_flags '--cflags --libs' "${CXX:-c++}" all.cc -o from-c++
}

run_example() {
  local example=$1/share/doc/killerjewels/docs/example.c
  with_flags '--cflags --libs' "$CC" "${strict[@]}" "$example" -o shared
  readelf -d shared | grep -q 'NEEDED.*\[libkillerjewels\.so\.[0-9]*\]'
  LD_LIBRARY_PATH=$1/lib ./shared >shared.out
  grep -q ': won$' shared.out
  grep '^{' shared.out | "$1/bin/jewels" check --tight --unique >/dev/null
  grep -qx 'Flee at dawn: valid' shared.out
  # GLib's archive draws warnings about functions that are never called.
  with_flags '--static --cflags --libs' "$CC" -static "$example" -o static 2>static.log ||
    { cat static.log && false; }
  ./static | diff shared.out -
}

strict=(-Wall -Wextra -Wpedantic -Werror)
sources="$work/the sources, déjà vu"
prefix="$work/from the tarball, café"

echo "Building from the tarball"
unpack "$sources"
make_in "$sources"
touch built
make_in "$sources" install PREFIX="$prefix"
find "$sources" -newer built | diff /dev/null -
make_in "$sources" deb dist
cmp "$tarball" "$sources"/build/*.tar.gz
dpkg-deb -x "$sources"/build/*.deb from-deb
dpkg-deb -f "$sources"/build/*.deb Depends | grep -q 'libglib.*libjansson.*libncursesw.*libpcre2'

echo "Building from a clone"
unpack origin
git -C origin init -q
git -C origin add -A
git -C origin -c user.name=test -c user.email=test@example.org commit -qm Sources
git clone -q "file://$work/origin" clone
make_in clone install DESTDIR="$work/from-clone" PREFIX=/opt/kj
grep -qx 'libdir=/opt/kj/lib' from-clone/opt/kj/lib/pkgconfig/killerjewels.pc
rm -rf "$sources" origin clone

echo "Using the programs"
for root in "$prefix" "$work/from-deb/usr" "$work/from-clone/opt/kj"; do
  use_programs "$root"
  grep -q 'WordNet 3.0 Copyright' "$root/share/doc/killerjewels/courtier/statistics/CREDITS.md"
  for program in jewels courtier; do
    zgrep -q '^.SH EXAMPLES' "$root/share/man/man1/$program.1"*
    bash -c 'source "$1" && complete -p "$2"' - \
      "$root/share/bash-completion/completions/$program" $program >/dev/null
  done
done

echo "Using the library"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
check_headers "$prefix"
check_symbols "$prefix"
run_example "$prefix"

echo "Uninstalling"
unpack again
echo mine >"$prefix/bin/another"
make_in again uninstall PREFIX="$prefix"
make_in again uninstall DESTDIR="$work/from-clone" PREFIX=/opt/kj
[ "$(find "$prefix" from-clone ! -type d -o -name '*killerjewels*')" = "$prefix/bin/another" ]
echo "Passed"
