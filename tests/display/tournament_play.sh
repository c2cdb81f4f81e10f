# Swap2, a loss on time, two computers, and an outside engine that crashes.
source "$(dirname "$0")/driver.sh"
printf '#!/bin/sh\nwhile read -r line; do case $line in START*) echo OK ;; TURN*) exit 1 ;; esac; done\n' >"$HOME/pbrain-frail"
chmod +x "$HOME/pbrain-frail"

launch
click "New game"
click Board
click Swap2
click Start
expect "Place stone 1 of 3"
for cell in h8 a1 i9; do click_cell $cell; done
expect "Computer takes X."
expect "Your turn"
press r
click "Yes, resign"
click Rematch
click "Take O"
expect "Your turn"

press ctrl+n
click "Empty board"
click Clock
click "Each move"
for _ in 1 2 3 4 5 6 7; do click "Time for a move −"; done
click Start
click_cell h8
expect "X ran out of time"
expect "Computer wins"

press ctrl+n
click "No clock"
click Players
click Watch
click Start
click Pause
expect Paused
click Step
expect Paused

press ctrl+n
click Computer
click Freestyle
click Other
type_into "File name" "$HOME/pbrain-frail"
press Return
expect pbrain-frail
click Start
click_cell h8
expect "pbrain-frail made no move: it has crashed.*"
click Close
click "Use our engine"
expect "2\\."
expect "Your turn"
quit
