#!/usr/bin/env bash
# Usage: recipes_test.sh BUILD-FOLDER
# Runs each block of commands in the manual, and builds each program, from the state that it names:
# a clean clone if it uses ./play, and otherwise a checkout that ./check has built.
set -euo pipefail
source="$(realpath "$(dirname "$0")/../..")"
build="$1"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

CCACHE_DIR="$(ccache --get-config cache_dir)"
export CCACHE_DIR HOME="$scratch/home" QUADRILLE_HOME="$scratch/games" QT_QPA_PLATFORM=offscreen
export PATH="$scratch/stand-ins:$source/build/bin:$PATH"
unset DISPLAY WAYLAND_DISPLAY QUADRILLE_TEST_DATA

Fail() {
  echo "$1"
  exit 1
}

# Writes each fenced block to blocks/PAGE-LINE.LANGUAGE.
CutOutBlocks() {
  mkdir blocks
  awk '/^```/ && file { close(file); file = ""; next }
    /^```/ { page = FILENAME; gsub(/.*\/|\.md$/, "", page)
      file = "blocks/" page "-" FNR "." substr($0, 4); next }
    file { print >file }' "$source/README.md" "$source"/docs/*.md
}

# The test installs nothing: in place of `sudo apt install PACKAGE` it unpacks the package.
StandInForSudo() {
  mkdir stand-ins
  cat >stand-ins/sudo <<'END'
#!/bin/sh -e
[ "$1 $2" = "apt install" ]
apt-get --simulate --no-install-recommends install "$3"
dpkg-deb --extract "$3" "$HOME/root"
END
  chmod +x stand-ins/sudo
}

# Every recipe for a clean clone needs the same build, so that is made once and kept.
MakeClone() {
  mkdir -p clone/build/release
  tar -C "$source" --anchored --exclude=./build --exclude=./.git -c . | tar -C clone -x
  # With the flags of this build, ccache has the objects already.
  grep -E '^QUADRILLE_(WERROR|SMALL_UNITS):' "$build/CMakeCache.txt" >clone/build/release/CMakeCache.txt
  clone/play --version 2>messages >/dev/null || Fail "$(cat messages)"
  [[ "$(cat messages)" == 'Building Quadrille...' ]] || Fail "a first ./play said: $(cat messages)"
  clone/play --version 2>messages >/dev/null
  [[ ! -s messages ]] || Fail "a second ./play said: $(cat messages)"
  cp -a clone played
}

# A built checkout whose data may be overwritten, with the files that the examples name.
MakeCheckout() {
  rm -rf checkout
  mkdir checkout
  ln -s "$source/build" "$source/bench" checkout
  cp -r "$source/data" checkout
  quadrille sudoku generate -n 30 --seed 1 >checkout/puzzles.txt
  quadrille sudoku generate --seed 1 | quadrille sudoku convert --to sdk >checkout/grid.sdk
  quadrille sudoku convert checkout/puzzles.txt --to opensudoku >checkout/collection.opensudoku
  cp "$source/tests/connect4/formats/samples/discs.txt" checkout/board.txt
  cp "$source/tests/sudoku/variant_formats/samples/ksudoku.xml" checkout/killer.xml
  quadrille connect4 solve 2233 4455233 >checkout/positions.txt
}

# Run FOLDER BLOCK COMMANDS
Run() {
  local commands
  commands="$(sed -Ef "$source/tests/docs/recipes.sed" <<<"$3")"
  (cd "$1" && bash -exo pipefail -c "$commands") </dev/null >output 2>messages ||
    Fail "$2 failed: $(tail -n 20 output messages)"
  echo "$2: at $SECONDS s"
}

RunCommands() {
  if grep -qF ./play "$1"; then
    rm -rf clone
    cp -a played clone
    Run clone "$1" "$(cat "$1")"
  else
    MakeCheckout
    Run checkout "$1" "$(cat "$1")"
  fi
}

# A block of `$ COMMAND` and what it prints.
RunSession() {
  MakeCheckout
  Run checkout "$1" "$(sed -n 's/^\$ //p' "$1")"
  grep -v '^\$ ' "$1" | diff - output || Fail "$1 prints something else"
}

# Builds the C++ examples against what the manual's recipe installed.
BuildPrograms() {
  local block name
  mkdir programs
  printf '%s\n' 'cmake_minimum_required(VERSION 3.25)' 'project(Manual CXX)' \
    'find_package(Quadrille REQUIRED)' >programs/CMakeLists.txt
  for block in "$@"; do
    name="$(basename "$block" .cpp)"
    { grep '^#include' "$block"; echo '#include <iostream>'
      echo "int main() { $(grep -v '^#include' "$block")"; echo '}'; } >"programs/$name.cpp"
    printf '%s\n' "add_executable($name $name.cpp)" \
      "target_link_libraries($name Quadrille::sudoku Quadrille::connect4)" >>programs/CMakeLists.txt
  done
  cmake -S programs -B programs/build -G Ninja "-DCMAKE_PREFIX_PATH=$HOME/.local" >/dev/null
  cmake --build programs/build
  for block in "$@"; do
    Run checkout "$block" "$scratch/programs/build/$(basename "$block" .cpp)"
  done
}

CutOutBlocks
StandInForSudo
MakeClone
! grep -lE '^(\./|build/|quadrille )' blocks/*. 2>/dev/null || Fail "mark these blocks as sh"
for block in blocks/*.sh; do RunCommands "$block"; done
for block in blocks/*.console; do RunSession "$block"; done
mapfile -t programs < <(grep -l '^#include <quadrille/' blocks/*.cpp)
BuildPrograms "${programs[@]}"
"$HOME/.local/bin/quadrille" --version
"$HOME/root/usr/bin/quadrille" --version
