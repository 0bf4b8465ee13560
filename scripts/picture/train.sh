#!/bin/sh
# Makes src/puzzles/sudoku/picture/weights.ts. Run it from the repository's root, on Debian 12, with
# `pip install jax optax` done. The fonts are unpacked under .cache, and not installed.
set -e
work=.cache/picture
mkdir -p $work/fonts
npx esbuild scripts/picture/examples.ts --bundle --platform=node --packages=external --outfile=$work/examples.js
for name in $(cat scripts/picture/fonts.txt); do
  [ -d $work/fonts/$name ] || (cd $work/fonts && apt-get download $name && dpkg-deb -x ${name}_*.deb $name)
done
node $work/examples.js $work/fonts $work
python3 scripts/picture/fit.py $work src/puzzles/sudoku/picture/weights.ts
npx prettier --write src/puzzles/sudoku/picture/weights.ts
