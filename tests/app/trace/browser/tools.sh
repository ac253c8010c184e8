# shellcheck shell=bash
# For the scripts of .dev that need Node.js.
page_tools=tests/app/trace/browser

need_page_tools() {
  command -v npm >/dev/null || need_packages nodejs npm
  [[ $page_tools/node_modules/.package-lock.json -nt $page_tools/package-lock.json ]] ||
    npm ci --prefix "$page_tools" --ignore-scripts --no-audit --no-fund --loglevel error >&2
}
