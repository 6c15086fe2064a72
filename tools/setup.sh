# shellcheck shell=bash
# What ./play and ./check share. Source it from the project's root.

# Prints those packages of the named lists in packaging/packages/ that are not installed.
MissingPackages() {
  local list wanted=() installed package
  for list in "$@"; do
    mapfile -t -O "${#wanted[@]}" wanted < <(grep -v '^#' "packaging/packages/$list.txt")
  done
  installed="$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null)" || :
  for package in "${wanted[@]}"; do
    grep -qxF "installed $package" <<<"$installed" || echo "$package"
  done
}

# Installs what is missing from the named lists, after saying what that is.
Install() {
  local missing asRoot=()
  # On another system the packages have other names, and CMake says what it lacks.
  command -v apt-get >/dev/null || return 0
  mapfile -t missing < <(MissingPackages "$@")
  ((${#missing[@]} > 0)) || return 0
  echo "These Debian packages will be installed: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    asRoot=(sudo)
  fi
  "${asRoot[@]}" apt-get update -qq || echo "The package lists could not all be updated."
  "${asRoot[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Configure PRESET NAME=VALUE...: runs CMake unless the build folder has these settings already.
Configure() {
  local preset="$1" setting stale=
  shift
  [[ -f "build/$preset/build.ninja" ]] || stale=yes
  for setting in "$@"; do
    grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "build/$preset/CMakeCache.txt" || stale=yes
  done
  [[ -z "$stale" ]] || cmake --preset "$preset" --log-level=WARNING "${@/#/-D}"
}
