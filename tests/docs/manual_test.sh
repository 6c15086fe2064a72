#!/usr/bin/env bash
# Fails on a stale manual, a page that it lacks, a dead link, or a diagram's class that is gone.
set -euo pipefail
cd "$(dirname "$0")/../.."

faults=0
Fault() {
  echo "$1"
  faults=$((faults + 1))
}

tools/manual.sh --check || Fault "the manual is stale"

for page in docs/*.md; do
  grep -qF "id=\"$(basename "$page" .md)\"" docs/index.html || Fault "the README does not list $page"
done

mapfile -t links < <(grep -oE '(href|src)="[^"]*"' docs/index.html | sort -u)
((${#links[@]} > 0)) || Fault "the manual has no links"
for link in "${links[@]}"; do
  target="$(cut -d '"' -f 2 <<<"$link")"
  case "$link" in
    href=\"http*) ;;
    href=\"#*) grep -qF "id=\"${target#\#}\"" docs/index.html || Fault "dead link: $target" ;;
    *) [[ -e "docs/${target%%#*}" ]] || Fault "dead link: $target" ;;
  esac
done

# A class is drawn as `class "Name" as folder_Name`, with its folder below src/ or apps/.
for diagram in docs/diagrams/*.puml; do
  mapfile -t classes < <(
    sed -nE 's/^ *(class|interface|participant) "([A-Za-z]+)[^"]*" as ([a-z0-9]+)_.*/\3 \2/p' "$diagram"
  )
  drawn="$(grep -cE '^ *(class|interface|participant) ' "$diagram")"
  ((${#classes[@]} == drawn)) || Fault "$diagram has a class without its folder"
  for entry in "${classes[@]}"; do
    read -r folder name <<<"$entry"
    [[ -d "src/$folder" ]] && folder="src/$folder" || folder="apps/$folder"
    grep -rqE "^(class|struct) $name( final)?( :.*| \{)" "$folder" ||
      Fault "$diagram: there is no $name in $folder"
    grep -qF "$name" "${diagram%.puml}.svg" || Fault "the picture of $diagram lacks $name"
  done
done

((faults == 0))
