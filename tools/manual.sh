#!/usr/bin/env bash
# Makes docs/index.html and the man page from the Markdown. With --check it only compares them.
# With --diagrams it first draws docs/diagrams/*.puml, which needs plantuml and graphviz.
set -euo pipefail
cd "$(dirname "$0")/.."

# The manual is the README, and then the pages in the order of the README's table.
mapfile -t pages < <(sed -nE 's/^\| \[[^]]*\]\((docs\/[a-z0-9-]+\.md)\).*/\1/p' README.md)

# One page as HTML. Headings get ids such as `storage-scores`, and links between pages follow.
Section() {
  local name
  name="$(basename "$1" .md | tr '[:upper:]' '[:lower:]')"
  cmark-gfm --extension table --unsafe "$1" |
    if [[ "$1" == README.md ]]; then
      sed -E 's/(href|src)="([^":#]+(#[^"]*)?)"/\1="..\/\2"/g; s/="\.\.\/docs\//="/g'
    else
      cat
    fi |
    sed -E "s/href=\"#/href=\"$name.md#/g; s/href=\"\.\.\/README\.md/href=\"readme.md/g" |
    sed -E 's/href="([a-z0-9-]+)\.md#/href="#\1-/g; s/href="([a-z0-9-]+)\.md"/href="#\1"/g' |
    awk -v page="$name" '/^<h[1-6]>/ {
        id = tolower($0)
        gsub(/<[^>]*>|&[a-z]+;|[^a-z0-9 <-]/, "", id)
        gsub(/ /, "-", id)
        sub(/>/, " id=\"" (/^<h1>/ ? page : page "-" id) "\">")
      }
      { print }'
}

Html() {
  local body page
  body="$(for page in README.md "${pages[@]}"; do Section "$page"; done)"
  cat docs/manual/head.html
  echo '<nav>'
  sed -nE 's/^<h1 id="([^"]*)">(.*)<\/h1>$/<a href="#\1">\2<\/a>/p' <<<"$body"
  printf '</nav>\n<main>\n%s\n</main>\n</body>\n</html>\n' "$body"
}

# Tables become lists, which fit a narrow terminal, and links become their text.
ManPage() {
  printf '%s\n' '.TH QUADRILLE 6 "" Quadrille Games' '.SH NAME' \
    'quadrille, quadrille\-desktop \- Sudoku and Connect Four' '.SH SYNOPSIS' \
    '.B quadrille' '[\fICOMMAND\fR [\fIARGUMENT\fR...]]' '.br' '.B quadrille\-desktop' '[\fIFILE\fR]'
  sed -E 's/^# .*/# Description/; s/^##? (.*)/# \U\1/; s/\[([^]]*)\]\([^)]*\)/\1/g' \
    docs/command-line.md |
    awk -F ' [|] ' '/^[|]---/ { inTable = 1; next }
      /^[|]/ { if (inTable) { sub(/^[|] /, ""); sub(/ [|]$/, ""); print "TERM" $1 "MEANS" $2 "\n" } next }
      { inTable = 0; print }' |
    cmark-gfm --to man |
    sed -E '/^\.PP$/ { N; s/^\.PP\nTERM(.*)MEANS/.TP\n\1\n/ }; s/\\f\[C\]/\\f[B]/g'
}

case "${1:-}" in
  --check)
    if ! Html | cmp - docs/index.html || ! ManPage | cmp - packaging/quadrille.6; then
      echo "The manual is behind the Markdown: run tools/manual.sh" >&2
      exit 1
    fi
    exit
    ;;
  --diagrams) plantuml -tsvg -nometadata docs/diagrams/*.puml ;;
esac
Html >docs/index.html
ManPage >packaging/quadrille.6
