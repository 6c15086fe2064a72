#!/usr/bin/env bash
# The catalogue of sentences for translators. See docs/translating.md.
#   tools/catalogue.sh           writes po/quadrille.pot anew, and merges it into each po/*.po
#   tools/catalogue.sh check     verifies the placeholders of every call and of every translation
#   tools/catalogue.sh current   fails unless po/quadrille.pot has just the sentences of the sources
#   tools/catalogue.sh pseudo    prints the compiled pseudo-locale, for tests
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$(readlink -f "$0")")/.."

template=po/quadrille.pot
mapfile -t sources < <(find src apps -name node_modules -prune -o \
  \( -name '*.cpp' -o -name '*.h' \) -print | LC_ALL=C sort)

# Without a date or line numbers, it changes only when a sentence does. No sentence is a format of
# printf, whatever a percent sign in it suggests.
Extract() (
  found="$(mktemp)"
  trap 'rm "$found"' EXIT
  options=(--from-code=UTF-8 --output="$found" --package-name=Quadrille --add-location=file
    --add-comments=Translators: --keyword --keyword=Msg)
  xgettext --language=C++ "${options[@]}" --keyword=Tr --keyword=QTr --keyword=MsgIn:1c,2 \
    --keyword=TrPlural:1,2 --keyword=TrSeveral:1,1 "${sources[@]}"
  sed -i 's/charset=CHARSET/charset=UTF-8/' "$found"
  xgettext --language=JavaScript "${options[@]}" --join-existing apps/web/page/src/core/sentences.ts
  sed -E -e '/^"POT-Creation-Date:/d' -e '/^#, (c|javascript)-format$/d' \
    -e 's/charset=CHARSET/charset=UTF-8/' "$found"
)

case "${1:-update}" in
  update)
    Extract >"$template.new"
    mv "$template.new" "$template"
    for po in po/*.po; do
      msgmerge --quiet --update --backup=none --previous --add-location=file "$po" "$template"
    done
    ;;
  check)
    tools/sentences.py check "${sources[@]}" po/*.po
    for po in po/*.po; do msgfmt --check --output-file=/dev/null "$po"; done
    ;;
  current)
    Extract | cmp --quiet - "$template" ||
      { echo "$template is out of date: run tools/catalogue.sh" >&2 && exit 1; }
    ;;
  pseudo)
    Extract | tools/sentences.py pseudo | msgfmt --output-file=- -
    ;;
  *)
    echo "usage: tools/catalogue.sh [check | current | pseudo]" >&2
    exit 2
    ;;
esac
