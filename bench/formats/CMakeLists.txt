find_package(benchmark REQUIRED)
quadrille_program(bench_reader reader_bench.cpp quadrille_sudoku_formats benchmark::benchmark)
