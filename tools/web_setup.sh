# shellcheck shell=bash
# What building the page needs besides setup.sh. Source both from the project's root.

toolCache="${XDG_CACHE_HOME:-$HOME/.cache}/quadrille"
pageSource=apps/web/page

# FromCondaForge NAME VERSION: installs a package in a folder of its own, unless it is there.
FromCondaForge() {
  compgen -G "$toolCache/$1/conda-meta/$1-$2*.json" >/dev/null && return
  echo "$1 $2 will be installed from conda-forge, in $toolCache/$1"
  micromamba create --yes --quiet --prefix "$toolCache/$1" --channel conda-forge "$1=$2"
}

# Leaves emcmake and Node on the PATH.
FindEmscripten() {
  if ! command -v emcmake >/dev/null; then
    if ! command -v micromamba >/dev/null && [[ ! -x "$toolCache/emscripten/bin/emcmake" ]]; then
      echo "The page needs Emscripten 4 or later. Either put it on the PATH, as"
      echo "https://emscripten.org/docs/getting_started/downloads.html describes, or put micromamba"
      echo "there (https://mamba.readthedocs.io), and it will be installed for you."
      return 1
    fi
    FromCondaForge emscripten 4.0.9
    # The binaryen that comes with that package is too old for it.
    FromCondaForge binaryen 121
    export PATH="$toolCache/emscripten/bin:$PATH" EM_BINARYEN_ROOT="$toolCache/binaryen"
  fi
  command -v npm >/dev/null || { echo "The page needs Node 20.19 or later, with npm." && return 1; }
}

# Debian's binary packages of pugixml hold only native code. Its source package is fetched from the
# same archive, by an apt with lists of its own, which needs no root.
FetchPugixml() {
  local folder="$toolCache/pugixml" options
  [[ ! -f "$folder/src/pugixml.cpp" ]] || return 0
  mkdir -p "$folder/apt/partial"
  # shellcheck disable=SC2016  # These are apt's variables.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' \
    'Label: Debian' | sort -u >"$folder/sources.list"
  options=(-qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$folder/apt" -o "Dir::Cache=$folder/apt"
    -o "APT::Sandbox::User=$(id -un)")
  (cd "$folder" && apt-get "${options[@]}" update && apt-get "${options[@]}" source -d pugixml &&
    tar --extract --strip-components=1 --file pugixml_*.orig.tar.* && rm -r apt) ||
    { echo "Unpack pugixml's source in $folder, or run apt-get update first." && return 1; }
}

# BuildPage NAME=VALUE...: builds the static folder build/web, with these settings of CMake.
BuildPage() {
  Install play web
  FindEmscripten
  FetchPugixml
  EMSCRIPTEN="$(em-config EMSCRIPTEN_ROOT)" Build wasm web_modules \
    "QUADRILLE_PUGIXML_SOURCE=$toolCache/pugixml/src" "$@"
  if [[ ! "$pageSource/node_modules/.package-lock.json" -nt "$pageSource/package-lock.json" ]]; then
    npm ci --prefix "$pageSource" --loglevel=error
  fi
  npm run --silent --prefix "$pageSource" build
}
