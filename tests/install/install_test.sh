#!/usr/bin/env bash
# Usage: install_test.sh BUILD-FOLDER package|git
# Builds and runs examples/ as a stranger would: against an installation, or from a git address.
set -euo pipefail
source="$(realpath "$(dirname "$0")/../..")"
build="$1"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

if [[ "$2" == package ]]; then
  cmake --install "$build" --prefix "$scratch/prefix" >/dev/null
  route=("-DCMAKE_PREFIX_PATH=$scratch/prefix")
  (cd / && "$scratch/prefix/bin/quadrille" sudoku generate --level easy | grep -qE '^[.1-9]{81}$')
else
  # A repository of the files as they are now, committed or not.
  mkdir "$scratch/repository"
  cp -r "$source"/{CMakeLists.txt,apps,cmake,data,include,src} "$scratch/repository"
  git -C "$scratch/repository" init -q -b main
  git -C "$scratch/repository" add .
  git -C "$scratch/repository" -c user.name=test -c user.email=test@localhost commit -qm test
  route=("-DQUADRILLE_GIT=file://$scratch/repository")
  # The engines take a minute to compile afresh; with these, a repeated run finds them cached.
  route+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  export CCACHE_BASEDIR="$scratch"
fi
for unwanted in Qt6 Curses SQLite3 SQLiteCpp GTest rapidcheck CLI11 PkgConfig; do
  route+=("-DCMAKE_DISABLE_FIND_PACKAGE_$unwanted=ON")
done

cmake -S "$source/examples" -B "$scratch/build" -G Ninja --no-warn-unused-cli "${route[@]}"
cmake --build "$scratch/build"
"$scratch/build/sudoku_example" | grep -E '^[1-9]{81}$'
"$scratch/build/variants_example" | grep -E '^[1-6]{36}$'
"$scratch/build/connect4_example" | grep 'wins'
