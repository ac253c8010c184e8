# shellcheck shell=bash
# Sourced after .dev/lib.sh by the commands that need npm packages.

# Installs the locked npm packages of each named folder, unless it has them.
need_modules() {
  # Node.js from elsewhere brings its own npm, with which Debian's conflicts.
  command -v npm >/dev/null || need_packages nodejs npm
  local folder
  for folder; do
    if ! cmp -s "$folder/package-lock.json" "$folder/node_modules/.installed"; then
      say "installing the npm packages of $folder"
      (cd "$folder" && npm ci --ignore-scripts --omit=optional --no-audit --no-fund --loglevel=error >&2) ||
        die "could not install the npm packages of $folder"
      cp "$folder/package-lock.json" "$folder/node_modules/.installed"
    fi
  done
}
