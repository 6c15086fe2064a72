# How recipes_test.sh departs from the manual: it shortens what takes minutes or hours, and stands
# in for what it cannot have.

# It is ./check that runs this test.
/^\.\/check/d
# The stage `web` builds and serves the page.
/^\.\/play web/d
s|build/sanitize/|build/release/|
s/(QUADRILLE_MONKEY_EVENTS)=[0-9]+/\1=500/

s/(quadrille-ordering sample [^ ]+) [0-9]+ ([0-9]+) [0-9]+/\1 20 \2 7000/
s/(quadrille-ordering train [^ ]+) [0-9]+/\1 100/
s/^([^ ]*quadrille-book extend [^ ]+) .*/timeout -s INT 3 \1 64 2 || (($? == 124))/
s/(connect4-audit [a-z]+|connect4_bench (explain|puzzles)) [0-9]+/\1 2/
s/(quadrille-bank practice) [0-9]+ [0-9]+/\1 10 0/

s/^\$EDITOR /test -s /

# The peers and the public data.
s/^QUADRILLE_TEST_DATA=DATA //
s/(sudoku_bench)[^#]*/\1 --ms 5 --rounds 1 /
s/DATA\/connect4\/[^ ]+/positions.txt/
s/PEER-COMMAND/'quadrille connect4 solve'/
s/(variant_generator\/race\.py --seeds) [0-9]+/\1 1/
s/(variant_generator_bench) [0-9]+/\1 1 killer/
/^node bench\/variants\/race\.mjs /d

# A link that the manual cuts short.
s/'https:[^']*\.\.\.'/"$(quadrille sudoku convert killer.xml --to fpuzzles-link)"/
