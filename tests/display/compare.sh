# Opens Compare from the menu, runs and exports a race, steps the example tree both ways, and practises on one.
source "$(dirname "$0")/driver.sh"

launch
click Compare
click "Depth −"
click Run
expect "143,323"
expect Run
for format in CSV SVG PNG; do
    click Export
    click $format
    click Save
    eventually test -s "$HOME/race.${format,,}"
done
grep -q '^minimax,3,finished,f8,1001,143323,' "$HOME/race.csv" || fail "the CSV lacks minimax's row"
[ "$(head -c 4 "$HOME/race.png" | tail -c 3)" = PNG ] || fail "the PNG is none"

click Tree
click Typed
expect "0 / 32"
for _ in $(seq 21); do press Next; done
expect "Cut-off: MIN can already hold this to 1; MAX has 3 elsewhere."
click "Step back"
expect "20 / 32"
expect "1 comes up, the best so far for MIN, and becomes β."
click "To the end"
expect "Done: move 1 is worth 3.*"

type_into "Tree text" "((3 5)(2 9)"
expect "column 1: this bracket is never closed"
xdotool type ")"
click Practice
for answer in 0=3 1=3 4=2; do
    click "node ${answer%=*}"
    type_into Value "${answer#*=}"
done
click Check
expect "This branch is cut: MIN can already hold this to 2; MAX has 3 elsewhere."
click "node 6"
click "Cut this branch"
click Check
expect "All correct.*"

click Evaluation
expect "h = h1 − h2 = 16"
quit
