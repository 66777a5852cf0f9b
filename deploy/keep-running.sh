#!/bin/sh
# Runs the bot in a container, and starts it again after a failure, waiting longer each time.
# Docker's own restarts cannot spare one exit code, and come fast enough to use up the
# 1,000 logins a day after which Discord resets the token.

first_pause=5
longest_pause=300
steady_seconds=600

stop() {
    kill -TERM "$child" 2>/dev/null
    wait "$child"
    exit 0
}
trap stop TERM INT

# A shell handles a signal during `wait`, but not while a command runs in the foreground.
interruptibly() {
    "$@" &
    child=$!
    wait "$child"
}

pause=$first_pause
while true; do
    started=$(date +%s)
    interruptibly cardnight run
    code=$?
    case $code in
    0) exit 0 ;;
    77 | 78)
        # Exiting would only make Docker start us again.
        echo "Not starting again. Mend the token or setting, then recreate the container." >&2
        interruptibly sleep infinity
        exit "$code"
        ;;
    esac
    [ $(($(date +%s) - started)) -ge $steady_seconds ] && pause=$first_pause
    echo "Card Night ended with code $code. Starting again in $pause seconds." >&2
    interruptibly sleep "$pause"
    pause=$((pause * 2 > longest_pause ? longest_pause : pause * 2))
done
