# Drives the real window with real mouse and key events. Sourced by each display test, which runs under Xvfb
# with the program as its first argument. Controls are found by their labels in the window's landmarks.
set -euo pipefail

caro=$1
work=$(mktemp -d)
export HOME=$work LANG=C.UTF-8 ALSOFT_DRIVERS=null CARO_LANDMARKS=$work/landmarks
unset LANGUAGE LC_ALL LC_MESSAGES XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_CACHE_HOME
pid=
trap '[ -z "$pid" ] || kill -9 "$pid" 2>/dev/null; rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    cat "$CARO_LANDMARKS" >&2
    exit 1
}

# Repeats a command until it succeeds. The limit is only there to end a test that would hang.
eventually() {
    for _ in $(seq ${CARO_PATIENCE:-3000}); do
        "$@" && return
        kill -0 "$pid" 2>/dev/null || fail "the program ended while waiting for: $*"
        sleep 0.02
    done
    fail "waiting for: $*"
}

# Prints the box of the last landmark whose whole label matches a regular expression.
box_of() {
    LABEL="^($1)$" awk -F'\t' '$1 ~ ENVIRON["LABEL"] { box = $2 " " $3 " " $4 " " $5 } END { print box; exit box == "" }' \
        "$CARO_LANDMARKS" 2>/dev/null
}
shows() { box_of "$1" >/dev/null; }
lacks() { ! shows "$1"; }
expect() { eventually shows "$1"; }

launch() {
    rm -f "$CARO_LANDMARKS"
    "$caro" "$@" &
    pid=$!
    eventually test -s "$CARO_LANDMARKS"
    window=$(xdotool search --sync --onlyvisible --name '^Caro$' | tail -n 1)
    xdotool windowfocus "$window"
}

point_at() { xdotool mousemove --window "$window" "$1" "$2"; }

# A new dialog or menu takes a few frames to find its place.
is_still() {
    local before
    before=$(box_of "$1") && sleep 0.08 && [ "$before" = "$(box_of "$1")" ]
}

# point_within LABEL X Y WIDTH HEIGHT: points at the middle of cell X, Y of the landmark cut into a grid.
point_within() {
    local left top width height
    eventually is_still "$1"
    read -r left top width height < <(box_of "$1")
    point_at $((left + (2 * $2 + 1) * width / (2 * $4))) $((top + (2 * $3 + 1) * height / (2 * $5)))
}

click() {
    point_within "$1" 0 0 1 1
    xdotool click 1
}

# click_cell h8 [SIZE]
click_cell() {
    local size=${2:-15}
    point_within board $(($(printf %d "'$1") - 97)) $((size - ${1:1})) "$size" "$size"
    xdotool click 1
}

press() { xdotool key "$@"; }

type_into() {
    click "$1"
    press ctrl+a
    xdotool type -- "$2"
}

quit() {
    press ctrl+q
    wait "$pid" || fail "the program did not end cleanly"
    pid=
}

crash() {
    kill -9 "$pid"
    wait "$pid" 2>/dev/null || true
    pid=
}
