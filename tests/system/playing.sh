# shellcheck shell=bash
# For tests that play in a real window. Their first argument is the program.

program=$1
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

# A sky and a ground of one colour each, so that what is seen does not depend on the bundled art.
export plain_theme='{"background": {"*": null}, "times": {"day": {"sky": ["#64a0f0"]}},
 "water": {"haze": "#00fe"}, "materials": {"ground": {"fill": null, "colour": "#b06020", "shade": "#0000"}}}'

# The red, green and blue, 0 to 255, of the window's pixel at these shares of its width and height.
pixel() {
    import -window "$window" -depth 8 shot.ppm
    convert shot.ppm -format "%[fx:int(255*p{w*$1,h*$2}.r)] %[fx:int(255*p{w*$1,h*$2}.g)] %[fx:int(255*p{w*$1,h*$2}.b)]" info:
}

sky_is_bright() {
    local blue
    read -r _ _ blue <<<"$(pixel 0.75 0.01)"
    ((blue > 200))
}

sky_is_dimmed() {
    ! sky_is_bright
}

open_window() {
    "$program" play "$@" &
    game=$!
    eventually "a window opens" xdotool search --onlyvisible --name "Window test" >/dev/null
    window=$(xdotool search --onlyvisible --name "Window test")
    xdotool windowfocus --sync "$window"
}

close_window() {
    xdotool key ctrl+q
    wait "$game" || fail "the game exited with status $?"
}
