# shellcheck shell=bash
# Completion for quadrille. It reads the program's own --help, so it cannot fall behind.

_quadrille() {
  local word="${COMP_WORDS[COMP_CWORD]}" previous="${COMP_WORDS[COMP_CWORD - 1]}"
  local path=() help offers earlier
  help="$("$1" --help 2>/dev/null)"
  for earlier in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ "$earlier" =~ ^[a-z0-9]+$ && "$help" == *"Subcommands:"*$'\n'"  $earlier"[\ ,]* ]] || break
    path+=("$earlier")
    help="$("$1" "${path[@]}" --help 2>/dev/null)"
  done

  if [[ "$word" == -* ]]; then
    offers="$(grep -oE '^  -[^ ]+' <<<"$help" | tr ',' ' ')"
  elif [[ "$previous" == --technique ]]; then
    offers="$({ "$1" sudoku techniques; "$1" sudoku techniques --variants; } |
      cut -d ' ' -f 1 | sort -u)"
  elif [[ "$previous" == --rules ]]; then
    # The names after the last comma, each behind those before it.
    offers="$("$1" sudoku rules |
      awk -v before="${word%"${word##*,}"}" '$2 == "generated" { print before $3 }' | sort -u)"
  elif [[ "$previous" =~ ^--[a-z-]+$ ]]; then
    # The help of a choice ends in its words: "...: a, b or c". It may start on the next line.
    offers="$(sed -E ':a; /WORD *$/ { N; s/\n/ /; ba }' <<<"$help" |
      sed -nE "s/^  ([^ ]*,)?$previous(,[^ ]*)? WORD .*: //p" | sed 's/,//g; s/ or / /')"
  else
    offers="$(sed -nE '/^Subcommands:/,/^$/ s/^  ([a-z0-9]+).*/\1/p' <<<"$help")"
  fi
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}

complete -o default -F _quadrille quadrille
