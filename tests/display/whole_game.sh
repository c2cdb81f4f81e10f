# Plays a whole game against the computer with the mouse, killing the program half way and resuming.
source "$(dirname "$0")/driver.sh"
saved=$HOME/.local/share/caro/current-game.json

# The saved game's SGF, as judged by the command line.
judged() { sed -n 's/^ *"sgf": "\(.*\)"$/\1/p' "$saved" | sed 's/\\n//g' | "$caro" judge /dev/stdin --json; }
saved_ply_is() { grep -q "\"ply\": $1," "$saved" 2>/dev/null; }

# Plays on the first free cell of the corners and edges, which loses soon.
ply=0
play_badly() {
    local cell
    expect "Your turn"
    for cell in {a,o}{1,3,5,7,9,11,13,15} {c,e,g,i,k,m}{1,15}; do
        [[ $(judged) == *"\"$cell\""* ]] || break
    done
    click_cell "$cell"
    ply=$((ply + 2))
    eventually saved_ply_is $ply
    expect "$ply\\."
}

launch
click Play
eventually saved_ply_is 0
play_badly
play_badly
click_cell a1
expect "a1 is occupied"
before=$(judged)
crash

launch
click Continue
expect "4\\."
[ "$(judged)" = "$before" ] || fail "the resumed game differs"
while [[ $(judged) == *'"result":"ongoing"'* ]]; do
    play_badly
done
expect "Computer wins"
[[ $(judged) == *'"result":"o"'* ]] || fail "the saved game is not O's win"
[ "$(grep -c 'algorithm=level:3 depth=.* nodes=.* time=' "$HOME/.local/state/caro/caro.log")" = $((ply / 2)) ] ||
    fail "the log lacks a line for each computer move"

click Rematch
eventually saved_ply_is 1
quit
