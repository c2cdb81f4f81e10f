# Solves the first puzzle after a wrong try, then reviews a game from the library and puts its mistake right.
source "$(dirname "$0")/driver.sh"
data=$HOME/.local/share/caro
mkdir -p "$data/games"
echo '(;RU[freestyle]PW[Caro level:1];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[gh];B[cd];W[lh])' >"$data/games/old.sgf"

shown_hint() { awk -F'\t' '$1 ~ /^Try [a-z][0-9]+$/ { print substr($1, 5) }' "$CARO_LANDMARKS"; }
follow_hint() {
    click Hint
    expect "Try [a-z][0-9]+"
    click_cell "$(shown_hint)"
    eventually lacks "Try [a-z][0-9]+"
}

launch
click Puzzles
expect ". to play and win in 2"
follow_hint
expect "Good. Go on."
follow_hint
expect "Won, with help.*"
click Next
expect "Puzzle 2 .*"
eventually grep -q tried "$data/progress.txt"

press Escape
click "My games"
expect "X to move"
click Review
expect "9\\. X c12 · Missed win"
expect "It misses five in a row at l8."
click "Retry my mistakes"
expect "Mistake 1 of .*"
until shows "X played c12 here.*"; do
    click Skip
    sleep 0.2
done
click_cell o1
expect "Not o1. Try again."
click_cell l8
expect "Yes, l8 is good."
quit
