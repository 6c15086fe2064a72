#!/bin/bash
# Fuzzes the puzzle reader under AddressSanitizer and UBSan. Needs clang-19 and libclang-rt-19-dev.
# Usage: tools/fuzz/run.sh [SECONDS [LIBFUZZER OPTIONS...]]. What it finds goes to build/fuzz.
set -euo pipefail
cd "$(dirname "$0")/../.."

cmake -S . -B build/fuzz -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 \
  -DCMAKE_CXX_FLAGS="-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS" \
  -DQUADRILLE_TESTS=ON -DQUADRILLE_DESKTOP=OFF >/dev/null
cmake --build build/fuzz --target fuzz_reader

mkdir -p build/fuzz/corpus
exec build/fuzz/tools/fuzz_reader build/fuzz/corpus tests/sudoku/formats/samples \
  -max_total_time="${1:-600}" -max_len=4096 -timeout=25 -entropic_scale_per_exec_time=1 \
  -artifact_prefix=build/fuzz/ "${@:2}"
