#!/bin/sh
# Finds Chromium for the tests, or gets it: from Debian as root, else from Playwright.
set -e
command -v chromium >/dev/null && exit
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
else
  .venv/bin/playwright install chromium ||
    { echo "The tests need Chromium: install it so that 'chromium' is on PATH." >&2; exit 1; }
fi
