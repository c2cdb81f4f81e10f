# Edits and searches each of the four problems from the menu, then races and does an exercise.
source "$(dirname "$0")/driver.sh"

choose() {
    click "$1"
    click "$2"
}
# The list of algorithms scrolls.
is_in_the_list() { is_still "$1" || { xdotool click 5 && sleep 0.1 && false; }; }
choose_algorithm() {
    click "$1"
    eventually is_still "AT|Depth-first"
    xdotool mousemove_relative 20 150 sleep 0.2 click --repeat 30 --delay 5 4 sleep 0.2
    eventually is_in_the_list "$2"
    xdotool click 5 sleep 0.2
    click "$2"
}
search_to_the_end() {
    click Search
    expect "The search starts from .*"
    press Next
    expect ".* is taken, with .*"
    press Prior
    expect "The search starts from .*"
    click "To the end"
    expect "$1"
    click Problem
}

launch
click "Search lab"
point_within tiles 1 1 3 3
xdotool click 1
expect "Moves made: 1"
search_to_the_end "Solved at a cost of 4\\..*"

choose "Sliding tiles" "n queens"
expect "h = 17"
point_within queens 1 0 8 8
xdotool click 1
expect "h = 12"
choose_algorithm 'A\*' "Steepest hill climbing"
search_to_the_end "Stuck: .*|Solved .*"

choose "n queens" "A graph"
choose_algorithm "Steepest hill climbing" Best-first
search_to_the_end "Solved at a cost of 450\\..*"
click "node Arad"
click "node Arad"
point_within "node Bucharest" 0 0 1 1
xdotool click 3
expect "h is not admissible: .*"
search_to_the_end "Solved at a cost of 1\\..*"

choose "A graph" "A grid"
choose_algorithm Best-first "Uniform cost"
# A wall from top to bottom cuts the goal off.
point_within map 18 0 24 15
xdotool mousedown 1
point_within map 18 14 24 15
xdotool mouseup 1
search_to_the_end "No solution: no way leads to 20,7\\."

choose Examples "Scattered walls"
click Race
click Run
offers_formats() { shows CSV || { click Export && sleep 0.5 && shows CSV; }; }
eventually offers_formats
click CSV
click Save
eventually grep -qs '^breadth-first,solved,' "$HOME/race.csv"

click Exercises
choose Examples 'A\* reopens a node'
click "node D"
expect "Right: D has g = 1.*"
quit
