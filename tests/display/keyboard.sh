# Plays with the keyboard alone, switches language, and interrupts a search that would take years.
source "$(dirname "$0")/driver.sh"
mkdir -p "$HOME/.config/caro"
echo '{"version": 1, "setup": {"ai": "minimax", "depth": 8}}' >"$HOME/.config/caro/settings.json"

launch
press Down Return
expect Start
press Escape
expect Play
click Caro
press Return
expect "Your turn"
press Up Return
expect Thinking
press g
expect '2\.'
press Left Left Left Left Left Left Return
expect '3\.'
press ctrl+z
expect "Your turn"
press ctrl+l
expect "Đến lượt bạn"
press ctrl+y
expect "Đang nghĩ"
quit
grep -q '"language": "vi"' "$HOME/.config/caro/settings.json" || fail "the language was not stored"
