# shellcheck shell=bash
# What the scripts of this folder share. Sourcing it moves to the root of the checkout.
# shellcheck disable=SC2034  # the variables are for those scripts
set -euo pipefail

caller_folder=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD

# g++ runs make to spread link-time optimisation over the cores.
product_packages=(g++ cmake ninja-build make pkgconf libcli11-dev libspdlog-dev libfmt-dev nlohmann-json3-dev
  libutf8proc-dev libhwy-dev libedit-dev libarchive-dev libzstd-dev zlib1g-dev libbz2-dev liblzma-dev libmagic-dev
  libdtl-dev libtomlplusplus-dev python3)
test_packages=("${product_packages[@]}" libgtest-dev libgmock-dev libbenchmark-dev libvalijson-dev pgn-extract
  graphviz patch)
clang_packages=(clang lld libclang-rt-dev)

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export CMAKE_BUILD_PARALLEL_LEVEL=$jobs
# Debian puts pgn-extract there.
export PATH=$PATH:/usr/games

say() { echo "dev: $*" >&2; }

die() {
  say "$@"
  exit 2
}

# Runs a command that installs. CI runs scripts side by side, and they take turns here.
in_turn() {
  (
    if command -v flock >/dev/null; then flock 8; fi
    "$@" 8<&-
  ) 8<"$root/.dev/lib.sh"
}

# Installs those of the named Debian packages that are missing. Leaves standard input and output alone.
need_packages() {
  [[ -z ${PGNCHECK_NO_INSTALL:-} ]] || return 0
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    die "this system has no apt. Install its equivalents of these Debian packages, then set PGNCHECK_NO_INSTALL=1: $*"
  fi

  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat='<${Package} ${db:Status-Status}>' "$@" 2>/dev/null || true)
  for package; do
    [[ $installed == *"<$package installed>"* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if [[ $(id -u) != 0 ]]; then
    command -v sudo >/dev/null || die "packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "installing missing packages: ${missing[*]}"
  in_turn "${as_root[@]}" apt-get -qq update </dev/null >&2 || say "could not refresh the package lists; trying those at hand"
  in_turn "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 install \
    --no-install-recommends "${missing[@]}" </dev/null >/dev/null || die "could not install: ${missing[*]}"
}

# need_conda FOLDER PACKAGE...: installs these from conda-forge in FOLDER, unless it has just them.
need_conda() {
  [[ $(cat "$1/packages" 2>/dev/null) == "${*:2}" ]] || in_turn install_conda "$@"
}

install_conda() {
  local folder=$1
  shift
  # Another script may have had its turn first.
  [[ $(cat "$folder/packages" 2>/dev/null) != "$*" ]] || return 0
  command -v micromamba >/dev/null || die "this needs micromamba, to install from conda-forge: $*"
  say "installing from conda-forge: $*"
  rm -rf "$folder"
  micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$folder/packages"
}

# Puts Python with the project's tools and oracles from conda-forge, which Debian lacks, first on the path.
need_python_tools() {
  local folder=${PGNCHECK_PYTHON_TOOLS:-$root/build/python-tools}
  need_conda "$folder" python=3.11 chess duckdb-cli python-duckdb pandas polars pyarrow nanobind scikit-build-core pip mypy
  export PATH=$folder/bin:$PATH
}

# The wheel of the stable ABI must be built by the oldest Python that it is for. auditwheel lives there too.
wheel_tools=$root/build/wheel-tools
need_wheel_tools() {
  need_conda "$wheel_tools" python=3.12 nanobind scikit-build-core pip auditwheel patchelf
}

# Debian's source of utf8proc, for builds that cannot use its compiled library. Prints the folder.
utf8proc_source() {
  local folder=$root/build/utf8proc
  if [[ ! -f $folder/utf8proc.c ]]; then
    need_packages dpkg-dev
    rm -rf "$folder"
    mkdir -p "$folder/lists/partial" "$folder/none"
    # shellcheck disable=SC2016  # apt fills these in
    apt-get indextargets --no-release-info --format 'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) $(RELEASE) main' \
      'Identifier: Packages' "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | head -1 >"$folder/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o "Dir::Etc::SourceParts=$folder/none"
      -o "Dir::State::Lists=$folder/lists" -o Dir::Cache=/dev/null -o APT::Sandbox::User="$(id -un)")
    (cd "$folder" && "${apt[@]}" update && "${apt[@]}" source utf8proc && cp utf8proc-*/utf8proc*.[ch] .) >&2 ||
      die "could not get Debian's source of utf8proc"
  fi
  echo "$folder"
}

# configure PRESET [CMAKE OPTION...]. PGNCHECK_CMAKE_OPTIONS adds options to every preset.
configure() {
  local options generator=()
  read -ra options <<<"${PGNCHECK_CMAKE_OPTIONS:-}"
  # Plain `cmake -B build` may have chosen another generator, and CMake cannot change it.
  [[ $1 != release || ! -f build/Makefile ]] || generator=(-G "Unix Makefiles")
  cmake --log-level=WARNING --no-warn-unused-cli --preset "$@" "${generator[@]}" "${options[@]}" >/dev/null
}

# Brings build/pgncheck up to date. Needs no test package.
build_program() {
  (
    # Both ends of `./dev run fix FILE | ./dev run` come here at once.
    if command -v flock >/dev/null; then flock 9; fi
    need_packages "${product_packages[@]}"
    if [[ ! -f build/build.ninja && ! -f build/Makefile ]] ||
      ! grep -qs '^CMAKE_BUILD_TYPE:.*=Release$' build/CMakeCache.txt; then
      configure release -DBUILD_TESTING=OFF || exit
    fi
    cmake --build build --target pgncheck
  ) 9<dev
}

# run_sanitized_tests PRESET [CTEST OPTION...]
run_sanitized_tests() {
  # The sanitizers of clang 14 crash at random under the wide address randomisation of recent kernels.
  local fixed_addresses=(setarch --addr-no-randomize)
  "${fixed_addresses[@]}" true 2>/dev/null || fixed_addresses=()
  "${fixed_addresses[@]}" ctest --parallel "$jobs" --preset "$@"
}

# The project's files that match the given patterns, new ones included, one a line.
project_files() {
  local file
  git -c core.quotePath=false ls-files --cached --others --exclude-standard -- "$@" | while IFS= read -r file; do
    [[ ! -f $file ]] || echo "$file"
  done
}

# Runs each named script of this folder, also after one has failed, and then names those that did.
run_all() {
  local script start failed=()
  for script; do
    start=$SECONDS
    say "${script##*/}"
    bash "$script" || failed+=("${script##*/}")
    say "${script##*/} took $((SECONDS - start)) s"
  done
  ((${#failed[@]} == 0)) || {
    say "FAILED: ${failed[*]}"
    return 1
  }
}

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
