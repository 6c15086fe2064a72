#!/usr/bin/env bash
# Fails unless docs/command-line.md, from which the man page is made, and the shell's completion
# have exactly the commands and options that --help lists.
set -euo pipefail
cd "$(dirname "$0")/../.."
program="${1:-build/bin/quadrille}"
# shellcheck source=packaging/completion.bash
source packaging/completion.bash

faults=0
# Compare WHAT EXPECTED ACTUAL: two lists of words, in any order.
Compare() {
  local expected actual
  expected="$(tr -s ' ' '\n' <<<"$2" | sort -u | xargs)"
  actual="$(tr -s ' ' '\n' <<<"$3" | sort -u | xargs)"
  [[ "$expected" == "$actual" ]] && return
  printf '%s\n  expected: %s\n  found:    %s\n' "$1" "$expected" "$actual"
  faults=$((faults + 1))
}

Subcommands() { "$program" "$@" --help | sed -nE '/^Subcommands:/,/^$/ s/^  ([a-z0-9]+).*/\1/p'; }

# Each option by its first name, without the help's own.
OptionsInHelp() { "$program" "$@" --help | grep -oE '^  -[a-z-]+' | grep -vx '  -h' || true; }

# The rows of the tables of commands.
rows="$(sed '/^## Playing line by line/q' docs/command-line.md | grep '^| `' | tr -d '`')"

# The options in a command's rows. A word in capitals that has a row of its own stands for those there.
OptionsInManual() {
  local synopsis word
  synopsis="$(cut -d '|' -f 2 <<<"$rows" | grep "^ $* ")"
  {
    echo "$synopsis"
    for word in $(tr -c '[:upper:]' ' ' <<<"$synopsis"); do grep "^| $word |" <<<"$rows" || true; done
  } | grep -oE '[[ ]--?[a-z][a-z-]*' | tr -d '[' || true
}

# Offers WORD...: what completion offers for the last of them.
Offers() {
  COMP_WORDS=(quadrille "$@")
  COMP_CWORD=$#
  _quadrille "$program"
  echo "${COMPREPLY[*]}"
}

commands=()
for name in $(Subcommands); do
  mapfile -t below < <(Subcommands "$name")
  if ((${#below[@]} == 0)); then
    commands+=("$name")
  else
    commands+=("${below[@]/#/$name }")
    Compare "Completion after $name" "${below[*]}" "$(Offers "$name" "")"
  fi
done
Compare "Completion of the first word" "$(Subcommands)" "$(Offers "")"
Compare "The manual's commands" "$(printf '%s\n' "${commands[@]}" | tr ' ' /)" \
  "$(sed -nE 's/^\| ([a-z][a-z0-9]*( [a-z]+)?) .*/\1/p' <<<"$rows" | grep -v '^quadrille' | tr ' ' /)"

for command in "${commands[@]}"; do
  read -ra words <<<"$command"
  Compare "The manual's options of $command" \
    "$(OptionsInHelp "${words[@]}")" "$(OptionsInManual "${words[@]}")"
  Compare "Completion of the options of $command" \
    "$("$program" "${words[@]}" --help | grep -oE '^  -[^ ]+' | tr , ' ')" "$(Offers "${words[@]}" -)"
done

Compare "A choice" "red yellow" "$(Offers connect4 play --color "")"
Compare "A choice on a line of its own" "expert extreme" "$(Offers sudoku print --level ex)"
Compare "A list of levels" "easy,medium" "$(Offers sudoku print --level easy,m)"
Compare "A list of rules" "killer,thermo" "$(Offers sudoku generate --rules killer,th)"
Compare "A positional choice" "sudoku connect4" "$(Offers scores --json "")"
Compare "A free value" "" "$(Offers scores --player "")"
Compare "Another spelling" "--words" "$(Offers connect4 analyze --wo)"
Compare "A technique of variants" "last-cell" "$(Offers sudoku hint --technique last-c)"
Compare "A technique that is not generated" "" "$(Offers sudoku generate --technique last-c)"
Compare "Another language" "--weak" "$(LANG=de_DE.UTF-8 LANGUAGE=de Offers connect4 solve --we)"

((faults == 0))
