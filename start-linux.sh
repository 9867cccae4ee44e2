#!/bin/sh
# Starts Cantina. In a file manager, choose "Run in Terminal" or "Run as a Program".
cd "$(dirname "$0")" || exit 1

# Started with no terminal, it could show no error and could not be stopped.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$CANTINA_IN_TERMINAL" ] && command -v x-terminal-emulator >/dev/null; then
  CANTINA_IN_TERMINAL=1 exec x-terminal-emulator -e ./start-linux.sh "$@"
fi

if command -v node >/dev/null; then
  node scripts/launch.cjs "$@" && exit 0
else
  echo 'Cantina needs Node.js. Get the LTS version from https://nodejs.org, then open this again.'
fi
printf 'Press Enter to close. '
read -r _
exit 1
