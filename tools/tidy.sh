#!/usr/bin/env bash
# Usage: tools/tidy.sh [FILE-OR-FOLDER...]
# Runs clang-tidy on the units of build/release that hold the given sources, or on all. A pass is
# remembered under a hash of the tool, its settings and the project's files that the unit reads, so
# it is never repeated.
set -euo pipefail
root="$(realpath "$(dirname "$0")/..")"
paths=()
for path in "$@"; do paths+=("$(realpath -e --relative-to="$root" "$path")"); done
cd "$root"

cache="${XDG_CACHE_HOME:-$HOME/.cache}/quadrille/tidy"
settings="$({ clang-tidy-19 --version | grep -i version; cat .clang-tidy; } | sha256sum)"
export cache settings
mkdir -p "$cache"

# Prints "SOURCE UNIT" for each source that is compiled. One that stays apart is its own unit.
SourcesAndUnits() {
  local unit
  jq -r '.[].file' build/release/compile_commands.json | xargs -d '\n' realpath --relative-to=. |
    while read -r unit; do
      case "$unit" in
        build/*_unit.cpp) sed -E "s|#include \"(.*)\"|\1 $unit|" "$unit" ;;
        build/*) ;;
        *) echo "$unit $unit" ;;
      esac
    done
}

# Prints the unit of each source on stdin, and fails if there is a source that has none.
UnitsOf() {
  awk 'NR == FNR { unit[$1] = $2; next }
    $1 in unit { print unit[$1]; next }
    { print $1 " is in no target of build/release" >"/dev/stderr"; lost = 1 }
    END { exit lost }' <(SourcesAndUnits) -
}

TidyOne() {
  local unit="$1" inputs=() file key report
  # Without the system's folders, the compiler finds the project's own headers alone.
  for file in $(g++ -MM -MG -nostdinc -Iinclude -Isrc -Iapps -Itests -Itools -I. "$unit"); do
    [[ -f "$file" ]] && inputs+=("$file")
  done
  ((${#inputs[@]} > 0)) || return 1
  key="$({ echo "$settings"; sha256sum "${inputs[@]}"; } | sha256sum | cut -c1-40)"
  [[ -e "$cache/$key" ]] && return 0
  # The build's flags are GCC's, whose warnings are the ones that count.
  if report="$(clang-tidy-19 -p "$commands" --config-file=.clang-tidy --quiet --extra-arg=-w \
    "$unit" 2>&1)"; then
    touch "$cache/$key"
  else
    echo "$report" >&2
    return 1
  fi
}
export -f TidyOne

((${#paths[@]} > 0)) || paths=(src apps tests bench tools examples)
# New sources join their units when CMake has seen them.
ninja -C build/release --quiet build.ninja >/dev/null
# clang cannot read GCC's precompiled headers.
commands="$(mktemp -d)"
trap 'rm -rf "$commands"' EXIT
export commands
sed -E 's/ -include [^ ]*cmake_pch[^ ]*//' build/release/compile_commands.json \
  >"$commands/compile_commands.json"
# Only Emscripten compiles the page's modules, so ./check web lints those.
units="$(find "${paths[@]}" \( -name node_modules -o -path apps/web/modules \) -prune -o \
  -name '*.cpp' -print | UnitsOf | sort -u)"
[[ -n "$units" ]] || { echo "There is no .cpp file in: ${paths[*]}" >&2 && exit 2; }
# shellcheck disable=SC2016 # The inner shell expands $1.
xargs -d '\n' -n 1 -P "${JOBS:-$(nproc)}" bash -c 'TidyOne "$1"' tidy <<<"$units"
