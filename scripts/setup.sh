# shellcheck shell=bash
# Set-up shared by the scripts beside this file. Sourcing it moves to the top of the checkout.
set -euo pipefail
CDPATH='' cd -P -- "$(dirname -- "${BASH_SOURCE[0]}")/.."
VENV="$PWD/.venv"

say() { echo "$*" >&2; }
fail() { say "$*"; exit 1; }

# once STAMP INPUT COMMAND...: runs COMMAND unless it has already succeeded for the same INPUT.
once() {
  local stamp=$1 input=$2
  shift 2
  if [[ ! -f $stamp || $(<"$stamp") != "$input" ]]; then
    "$@"
    echo "$input" >"$stamp"
  fi
}

find_python() {
  local python
  for python in ${PYTHON:-python3 python3.13 python3.12 python3.11 python3.14 python}; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || continue
    echo "$python"
    return
  done
  fail "Perceptarium needs Python 3.11 or newer, and ${PYTHON:-python3} is older or missing." \
    "Install one, or name it: PYTHON=/path/to/python3 $0"
}

create_venv() {
  local python
  python=$(find_python) || exit
  "$python" -c 'import ensurepip, venv' 2>/dev/null ||
    fail "$python lacks the venv module. On Debian and Ubuntu: sudo apt install python3-venv"
  say "Creating $VENV"
  "$python" -m venv --clear "$VENV"
}

pip_install() { python -m pip install --quiet --disable-pip-version-check "$@"; }

install_requirements() {
  say "Installing the packages in $1; the first time, this takes a minute or two"
  pip_install --requirement scripts/requirements/build.txt --requirement "$1"
  pip_install --no-deps --no-build-isolation --editable .
}

# use_python SET: activates .venv, with the project and scripts/requirements/SET.txt installed.
use_python() {
  local requirements="scripts/requirements/$1.txt"
  # A virtual environment breaks when the checkout moves or its Python is removed.
  [[ -x $VENV/bin/python ]] || rm -f "$VENV/.created"
  once "$VENV/.created" "$VENV" create_venv
  export VIRTUAL_ENV="$VENV" PATH="$VENV/bin:$PATH"
  once "$VENV/.installed-$1" "$(cksum pyproject.toml scripts/requirements/*.txt)" \
    install_requirements "$requirements"
}

# Fails, for the caller to try another way, except on Debian with the right to install packages.
# Ubuntu is left out because its Chromium is a snap and its Node can be too old.
debian_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  grep -qsx 'ID=debian' /etc/os-release || return 1
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing Debian's $*"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" apt-get install -qq --no-install-recommends "$@" >/dev/null
}

has_node() {
  command -v npm >/dev/null &&
    node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null
}

# use_node FOLDER: puts Node on PATH, and installs the packages locked in FOLDER.
use_node() {
  has_node || { debian_install nodejs npm && has_node; } || {
    say "Installing Node into $VENV"
    pip_install --requirement scripts/requirements/node.txt
    hash -r
  }
  once "$1/node_modules/.installed" "$(cksum "$1"/package*.json)" \
    npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund
}

find_chromium() {
  local name
  for name in chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    "$name" --version >/dev/null 2>&1 && command -v "$name" && return
  done
  return 1
}

# Exports the browser's path as CHROMIUM, or leaves that unset and fetches Playwright's own build.
use_chromium() {
  if [[ -n ${CHROMIUM:-} ]] || CHROMIUM=$(find_chromium) ||
    { debian_install chromium fonts-dejavu-core && CHROMIUM=$(find_chromium); }; then
    export CHROMIUM
  else
    unset CHROMIUM
    python -m playwright install chromium ||
      fail "No browser could be installed. Install Chromium or Chrome, or set CHROMIUM to its path."
  fi
}
