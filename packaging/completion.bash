# shellcheck shell=bash
# Completion for quadrille. It reads the program's own --help, so it cannot fall behind.

# _quadrille_help PROGRAM WORD...: the help in English, with each entry on one line.
_quadrille_help() {
  LC_ALL=C "$@" --help 2>/dev/null | sed -zE 's/ *\n {4,}/ /g'
}

# _quadrille_choices PATTERN: the words of the entries of stdin that start so, and that end in a
# list such as ": a, b or c".
_quadrille_choices() {
  sed -nE "s/^  $1.*: (([a-z0-9-]+, )*[a-z0-9-]+) or ([a-z0-9-]+)$/\1 \3/p" | tr -d ,
}

_quadrille() {
  local word="${COMP_WORDS[COMP_CWORD]}" previous="${COMP_WORDS[COMP_CWORD - 1]}"
  local path=() help commands entry offers earlier before=""
  help="$(_quadrille_help "$1")"
  for earlier in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    commands="${help#*Subcommands:}"
    [[ "$commands" != "$help" && "$earlier" =~ ^[a-z0-9]+$ ]] || break
    grep -qE "^  ([a-z0-9]+, )?${earlier}[ ,]" <<<"$commands" || break
    path+=("$earlier")
    help="$(_quadrille_help "$1" "${path[@]}")"
  done

  # The entry of the option before this word, if it takes a value.
  if [[ "$previous" =~ ^-[a-z-]+$ ]]; then
    entry="$(grep -E "^  ([^ ]*,)?$previous(,[^ ]*)? [A-Z]" <<<"$help" || true)"
  fi
  # In a list, only what follows the last comma is completed.
  [[ "${entry:-}" =~ \ (R,R|WORD,WORD)\  ]] && before="${word%"${word##*,}"}"

  if [[ "$word" == -* ]]; then
    offers="$(grep -oE '^  -[^ ]+' <<<"$help" | tr ',' ' ')"
  elif [[ "$previous" == --technique ]]; then
    offers="$({
      "$1" sudoku techniques
      [[ "${path[*]}" != "sudoku hint" ]] || "$1" sudoku techniques --variants
    } | cut -d ' ' -f 1 | sort -u)"
  elif [[ "$previous" == --rules ]]; then
    offers="$("$1" sudoku rules | awk '$2 == "generated" { print $3 }' | sort -u)"
  elif [[ -n "${entry:-}" ]]; then
    offers="$(_quadrille_choices - <<<"$entry")"
  else
    offers="$(sed -nE '/^Subcommands:/,/^$/ s/^  ([a-z0-9]+).*/\1/p' <<<"$help"
      _quadrille_choices '[A-Z]' <<<"$help" | sort -u)"
  fi
  mapfile -t COMPREPLY < <(compgen -P "$before" -W "$offers" -- "${word#"$before"}")
}

complete -o default -F _quadrille quadrille
