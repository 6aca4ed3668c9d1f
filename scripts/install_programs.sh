#!/bin/sh
# Installs those of the named programs that are missing, where it may do so without asking.

have() {
    case $1 in
        postgresql) command -v initdb || ls /usr/lib/postgresql/*/bin/initdb ;;
        nginx | pgbouncer) command -v "$1" || ls "/usr/sbin/$1" ;;
        *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@" 2>/dev/null; fi
}

install() {
    command -v apt-get >/dev/null &&
        as_root apt-get update -qq &&
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "$1" >/dev/null
}

for program in "$@"; do
    have "$program" || install "$program"
    if have "$program"; then
        continue
    elif [ "$program" = chromium-headless-shell ]; then
        have chromium || have chromium-browser || have google-chrome ||
            .venv/bin/playwright install chromium || exit
    else
        echo "Could not install $program. What needs it will be skipped."
    fi
done
