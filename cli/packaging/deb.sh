#!/bin/sh
# Makes one Debian package of all that `make install` installs. It needs no root.
set -eu
umask 022
sh support/setup.sh --no-tests dpkg-dev

architecture=$(dpkg --print-architecture)
maintainer="${DEBFULLNAME:-The Killer Jewels developers} <${DEBEMAIL:-nobody@killerjewels.invalid}>"
package=build/killerjewels_${VERSION}_$architecture.deb
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/killerjewels
manual=$root/usr/share/doc/killerjewels
libraries=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH 2>/dev/null)

DESTDIR=$root PREFIX=/usr BINDIR=/usr/bin LIBDIR=$libraries INCLUDEDIR=/usr/include \
  DATADIR=/usr/share sh cli/packaging/install.sh install >/dev/null

# What Debian's policy asks for beyond that.
library=$root$libraries/libkillerjewels.so.$VERSION
strip --strip-unneeded -R .comment -R .note "$root"/usr/bin/* "$library"
strip --strip-debug -D -R .comment "$root$libraries/libkillerjewels.a"
cat LICENSE courtier/statistics/CREDITS.md >"$manual/copyright"
cat >"$manual/changelog" <<END
killerjewels ($VERSION) unstable; urgency=medium

  * See CHANGELOG.md.

 -- $maintainer  $(date -Rur include/killerjewels/base.h)
END
gzip -9n "$manual/changelog" "$root"/usr/share/man/man1/*
install -D -m 644 cli/packaging/lintian-overrides "$root/usr/share/lintian/overrides/killerjewels"

mkdir "$root/DEBIAN"
echo "libkillerjewels ${SONAME##*.} killerjewels (>= $VERSION)" >"$root/DEBIAN/shlibs"
echo "activate-noawait ldconfig" >"$root/DEBIAN/triggers"
(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)

# dpkg-shlibdeps insists on a debian/control, though it needs nothing from it.
: >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/bin/* "$library")
cat >"$root/DEBIAN/control" <<END
Package: killerjewels
Version: $VERSION
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Suggests: bash-completion, tiled, libglib2.0-dev, libjansson-dev, libpcre2-dev
Section: misc
Priority: optional
Description: puzzle level generator, solver and game, and a cipher for letters
 jewels makes, solves and checks levels of Killer Jewels, in which a panda must
 gather every jewel before its energy runs out, and plays them in a terminal.
 courtier writes and reads innocent letters that hide a secret.
 .
 The C library behind both comes with its headers. The suggested -dev packages
 are needed only to link it statically.
END

dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "$package"
