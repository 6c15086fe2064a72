#!/usr/bin/env bash
# Runs clang-tidy on the given sources, or on all. A pass is remembered under a hash of the tool,
# its settings, the source and the project's headers that it includes, so it is never repeated.
set -euo pipefail
cd "$(dirname "$0")/.."

cache="${XDG_CACHE_HOME:-$HOME/.cache}/quadrille/tidy"
settings="$({ clang-tidy-19 --version | grep -i version; cat .clang-tidy; } | sha256sum)"
export cache settings
mkdir -p "$cache"

TidyOne() {
  local source="$1" inputs=() file key report
  # Without the system's folders, the compiler finds the project's own headers alone.
  for file in $(g++ -MM -MG -nostdinc -Iinclude -Isrc -Iapps -Itests -I. "$source"); do
    [[ -f "$file" ]] && inputs+=("$file")
  done
  ((${#inputs[@]} > 0)) || return 1
  key="$({ echo "$settings"; sha256sum "${inputs[@]}"; } | sha256sum | cut -c1-40)"
  [[ -e "$cache/$key" ]] && return 0
  # The build's flags are GCC's, whose warnings are the ones that count.
  if report="$(clang-tidy-19 -p build/release --quiet --extra-arg=-w \
    "$source" 2>&1)"; then
    touch "$cache/$key"
  else
    echo "$report" >&2
    return 1
  fi
}
export -f TidyOne

if (($# == 0)); then
  mapfile -t sources < <(find src apps tests bench tools examples -name '*.cpp' 2>/dev/null | sort)
  set -- "${sources[@]}"
fi
# shellcheck disable=SC2016 # The inner shell expands $1.
printf '%s\0' "$@" | xargs -0 -n 1 -P "${JOBS:-$(nproc)}" bash -c 'TidyOne "$1"' tidy
