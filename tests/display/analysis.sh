# The analysis board: the engine's lines, a variation, a comment, a proof, the editor, and the question on leaving.
source "$(dirname "$0")/driver.sh"
printf '(;RU[freestyle];B[gh];W[aa];B[hh];W[ac];B[ii];W[oa];B[ij];W[oc];B[' >"$HOME/cut.sgf"

launch "$HOME/cut.sgf"
expect "cut.sgf: line 1: move 9: the file ends.*"
click Close
expect "Line 3"
click "Prove a win"
expect "X wins in 3, starting at i8.*"
click_cell j8
expect "X wins in 2.*"
click "Back to the engine"
press Home
click_cell c3
expect "1\\. c3"
type_into Comment "my idea"
click Threats

click Menu
click Cancel
press ctrl+q
click Save
type_into "File name" "$HOME/kept.sgf"
press Return
wait "$pid" || fail "the program did not end cleanly"
grep -q 'B\[cm\]C\[my idea\]' "$HOME/kept.sgf" || fail "the variation was not saved: $(cat "$HOME/kept.sgf")"

launch
click Analysis
click "Set up a position"
for cell in a1 b1 c1 d1; do click_cell $cell; done
click Done
press w
expect "Go back, and try another defence."
press Escape
click Discard
expect Puzzles
quit
