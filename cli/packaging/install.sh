#!/bin/sh
# Usage: install.sh install|uninstall, with the variables that packaging.mk sets.
set -eu
umask 022
action=$1
manual=$DATADIR/doc/killerjewels

# Not every shell expands the ~ of PREFIX=~/.local.
for folder in "$BINDIR" "$LIBDIR" "$INCLUDEDIR" "$DATADIR"; do
  if [ "${folder#/}" = "$folder" ]; then
    echo "Cannot $action: \"$folder\" is not an absolute path; give PREFIX in full." >&2
    exit 1
  fi
done

# file MODE PATH COMMAND...: PATH is what COMMAND prints.
file() {
  mode=$1 path=$DESTDIR$2
  shift 2
  if [ "$action" = uninstall ]; then
    rm -f "$path"
  else
    "$@" >"$scratch"
    install -D -m "$mode" "$scratch" "$path"
  fi
}

# link PATH TARGET
link() {
  if [ "$action" = uninstall ]; then rm -f "$DESTDIR$1"; else ln -sf "$2" "$DESTDIR$1"; fi
}

# Backslashes before what pkg-config and roff would take for their own.
escaped() {
  printf '%s\n' "$2" | sed "s/[$1\\\\]/\\\\&/g"
}

man_page() {
  "$OUT/bin/$1" --man
  cat "cli/packaging/$1.man"
  printf '.PP\nThe manual begins at\n.br\n%s\n' "$(escaped - "$manual/README.md")"
}

# Libs.private, where Requires.private is usual: that would have users of the shared library
# install GLib's headers, which the public ones do not need.
pkg_config_file() {
  special=" #\"'"
  # shellcheck disable=SC2086 # One word a package.
  cat <<END
prefix=$(escaped "$special" "$PREFIX")
libdir=$(escaped "$special" "$LIBDIR")
includedir=$(escaped "$special" "$INCLUDEDIR")

Name: killerjewels
Description: Killer Jewels levels, their solver and generator, and the courtier cipher
Version: $VERSION
Cflags: -I\${includedir}
Libs: -L\${libdir} -lkillerjewels
Libs.private: $(pkg-config --static --libs $PACKAGES) -pthread
END
}

each_file() {
  for program in jewels courtier; do
    file 755 "$BINDIR/$program" cat "$OUT/bin/$program"
    file 644 "$DATADIR/man/man1/$program.1" man_page $program
    file 644 "$DATADIR/bash-completion/completions/$program" "$OUT/bin/$program" --completion
  done

  for header in include/killerjewels/*.h; do
    file 644 "$INCLUDEDIR/${header#include/}" cat "$header"
  done
  file 644 "$LIBDIR/libkillerjewels.a" cat "$OUT/libkillerjewels.a"
  file 644 "$LIBDIR/libkillerjewels.so.$VERSION" cat "$OUT/$SONAME"
  link "$LIBDIR/$SONAME" "libkillerjewels.so.$VERSION"
  link "$LIBDIR/libkillerjewels.so" "$SONAME"
  file 644 "$LIBDIR/pkgconfig/killerjewels.pc" pkg_config_file

  file 644 "$DATADIR/killerjewels/level.schema.json" cat docs/level.schema.json
  # Laid out as in the sources, so that links between pages hold. The credits' notice has to go
  # wherever the English statistics do, and those are inside the programs and the library.
  for page in LICENSE README.md CHANGELOG.md docs/*.* courtier/statistics/CREDITS.md \
    courtier/data/*.grammar; do
    [ ! -f "$page" ] || file 644 "$manual/$page" cat "$page"
  done
}

scratch=$(mktemp)
trap 'rm -f "$scratch"' EXIT
each_file

if [ "$action" = uninstall ]; then
  # Only the folders that are the project's own, and only if nothing else was put there.
  for folder in "$INCLUDEDIR/killerjewels" "$DATADIR/killerjewels" "$manual"; do
    [ ! -d "$DESTDIR$folder" ] || find "$DESTDIR$folder" -type d -empty -delete
  done
fi

if [ "$(id -u)" = 0 ]; then
  # What `sudo make install` had to build would otherwise be in the way of the next `make`.
  [ ! -d build ] || find build -user 0 -exec chown -h --reference=. {} +
  [ -n "$DESTDIR" ] || $LDCONFIG || true
fi
echo "${action}ed: $DESTDIR$PREFIX"
