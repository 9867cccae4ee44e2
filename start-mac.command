#!/bin/sh
# Starts Cantina. Finder opens this in Terminal.
CANTINA_IN_TERMINAL=1 exec sh "$(dirname "$0")/start-linux.sh" "$@"
