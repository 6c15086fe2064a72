#!/usr/bin/env bash
# Usage: bench/web/run.sh [PLAYWRIGHT-OPTION...]
# Builds what the page's benchmark needs, and runs it. `--grep engines` runs one part.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
# shellcheck source=tools/setup.sh
source tools/setup.sh
# shellcheck source=tools/web_setup.sh
source tools/web_setup.sh

Install play check web-check
for target in programs engines_bench; do Build release "$target" QUADRILLE_TESTS=ON; done
# shellcheck disable=SC2119 # It takes the settings that are there.
BuildPage
Build wasm engines_bench
npm run --silent --prefix "$pageSource" bench -- "$@"
