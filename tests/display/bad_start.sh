# No display, and damaged files: a clear message each time, and nothing lost.
source "$(dirname "$0")/driver.sh"

for display in "" :9876; do
    status=0
    message=$(DISPLAY=$display "$caro" 2>&1) || status=$?
    [[ $status == 2 && $message == *"no display"* ]] || fail "with DISPLAY=$display: status $status, $message"
done

mkdir -p "$HOME/.config/caro" "$HOME/.local/share/caro"
echo '{"version": 1, "the' >"$HOME/.config/caro/settings.json"
echo '{"version": 1, "setup": {}, "sgf": "(;B[hh];W[hh])"}' >"$HOME/.local/share/caro/current-game.json"
launch
expect "settings.json is damaged.*"
expect "current-game.json is damaged: .*h8 is occupied.*"
click Close
press Escape
eventually lacks Close
click Play
expect "Your turn"
quit
grep -q '"the' "$HOME/.config/caro/settings.json.damaged" || fail "the damaged settings were not kept"
grep -q 'W\[hh\]' "$HOME/.local/share/caro/current-game.json.damaged" || fail "the damaged game was not kept"
