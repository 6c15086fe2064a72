#!/usr/bin/env bash
# Two types of one name in one namespace link without a word, and then share each other's functions.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck disable=SC2016 # The dollars are awk's.
types="$(find include src apps tests bench tools -name node_modules -prune -o \
  \( -name '*.h' -o -name '*.cpp' \) -print0 |
  xargs -0 awk 'FNR == 1 { space = ""; hidden = 0 }
    /^namespace [a-z]/ { space = $2 }
    /^namespace [{]/ { hidden = 1 }
    /^[}]  \/\/ namespace$/ { hidden = 0 }
    !hidden && /^(class|struct|enum class) [A-Za-z0-9]+ .*[{]/ {
      print space "::" ($1 == "enum" ? $3 : $2)
    }')"
[[ -n "$types" ]]
twice="$(sort <<<"$types" | uniq -d)"
[[ -z "$twice" ]] || { echo "Defined twice: $twice" && exit 1; }
