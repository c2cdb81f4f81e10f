# Random clicks, keys and resizes at the real window while two engines think; then a kill, and a look at what was stored.
# CARO_ROUNDS says how many times, with 200 events in each.
source "$(dirname "$0")/driver.sh"
RANDOM=${CARO_SEED:-1}

# A stray click on Up in the file dialog must not reach files that are not ours.
export HOME=$work$(printf '/in%.0s' {1..20})
mkdir -p "$HOME/.config/caro"
keys=(Left Right Up Down Return space Tab Home End Prior Next Delete ctrl+z ctrl+y ctrl+l ctrl+c ctrl+v {g,h,m,n,p,r,s,t,w})

random_events() {
    local commands=()
    for _ in {1..10}; do
        case $((RANDOM % 20)) in
            0) commands+=(windowsize "$window" $((100 + RANDOM % 1300)) $((100 + RANDOM % 780))) ;;
            [1-7]) commands+=(key --delay 0 "${keys[RANDOM % ${#keys[@]}]}") ;;
            *) commands+=(mousemove --window "$window" $((RANDOM % 1280)) $((RANDOM % 800)) click --delay 0 $((RANDOM % 4 ? 1 : 3 + RANDOM % 3))) ;;
        esac
    done
    xdotool "${commands[@]}"
}

# Frames come in the order of their events, so one that follows a new size shows that all before it were taken in.
catch_up() {
    rm -f "$CARO_LANDMARKS"
    xdotool windowsize "$window" 1280 $((800 + RANDOM % 50))
    eventually test -s "$CARO_LANDMARKS"
}

for ((round = 0; round < ${CARO_ROUNDS:-1}; ++round)); do
    echo '{"version": 1, "threads": 1, "setup": {"watching": true, "level": 10, "first_computer": {"level": 10}}}' \
        >"$HOME/.config/caro/settings.json"
    launch --lang en
    click Play
    expect Thinking
    for _ in {1..20}; do
        random_events
        catch_up
        lacks "File name|Tên tệp" || press Escape
    done
    crash

    launch
    [ -z "$(find "$HOME" -name '*.damaged*')" ] || fail "a stored file was damaged"
    crash
    find "$HOME" -name '*.sgf' -exec "$caro" judge --json {} + >/dev/null || fail "a game in the library was damaged"
done
