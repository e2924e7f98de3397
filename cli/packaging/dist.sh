#!/bin/sh
# Makes the tarball of the sources. The same files of the same commit give the same bytes.
set -eu
name=killerjewels-$VERSION
mkdir -p build

# Git knows which files are the project's. An unpacked tarball has the list that was packed with it,
# so that the levels and letters that lie about in a folder never go along.
if [ -e .git ]; then
  git -c core.quotePath=false ls-files ':!MANIFEST' >build/MANIFEST
  date=$(git log -1 --format=%ct)
else
  cp MANIFEST build/MANIFEST
  date=$(date -r MANIFEST +%s)
fi

tar -c -f "build/$name.tar" --transform "s,^,$name/," --mtime "@$date" --owner 0 --group 0 \
  --numeric-owner --mode u+w,go-w,a+rX -T build/MANIFEST -C build MANIFEST
gzip -9nf "build/$name.tar"
echo "build/$name.tar.gz"
