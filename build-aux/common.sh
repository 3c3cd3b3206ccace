# shellcheck shell=bash
# What run, test, test-current and .ci/run share: finding what is missing, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # for the scripts that source this
build_dir=${MUSTER_BUILD_DIR:-$root/build}

# The one that the distribution's packages are for. The first on PATH may be a private copy.
system_python=/usr/bin/python3

# Prints debian, fedora, arch, suse or other.
distribution() {
  local family
  # shellcheck source=/dev/null
  for family in $(. /etc/os-release 2>/dev/null && echo "${ID:-} ${ID_LIKE:-}"); do
    case $family in
      debian | fedora | arch | suse)
        echo "$family"
        return
        ;;
    esac
  done
  echo other
}

# is_present PROBE DEBIAN-PACKAGE
is_present() {
  local name=${1#*:}
  case $1 in
    program:*) command -v "$name" ;;
    module:*) pkg-config --exists "${name/>=/ >= }" ;;
    python:*) "$system_python" -c "import $name" ;;
    font:*) fc-list --quiet "$name" ;;
    file:*) [ -e "/usr/$name" ] ;;
    debian)
      [ "$(distribution)" != debian ] ||
        [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$2")" = installed ]
      ;;
  esac >/dev/null 2>&1
}

# list_missing NAMING PURPOSE… prints what is missing, a line each, by one distribution's names.
list_missing() {
  local naming=$1 purpose probe debian fedora arch suse name
  shift
  while read -r purpose probe debian fedora arch suse; do
    if [[ " $* " != *" $purpose "* ]] || is_present "$probe" "$debian"; then
      continue
    fi
    case $naming in
      debian) name=$debian ;;
      fedora) name=$fedora ;;
      arch) name=$arch ;;
      suse) name=$suse ;;
      *) name=- ;;
    esac
    [ "$name" != - ] || name="the ${probe%%:*} ${probe#*:}"
    echo "${name/the module/the pkg-config module}"
  done <"$root/build-aux/requirements.txt" | sort -u
}

# stop_if_missing NAMING MESSAGE PURPOSE…
stop_if_missing() {
  local missing
  missing=$(list_missing "$1" "${@:3}")
  [ -n "$missing" ] || return 0
  printf '%s\n  %s\n' "$2" "${missing//$'\n'/$'\n  '}" >&2
  exit 1
}

apt_get() {
  local sudo=()
  [ "$EUID" = 0 ] || sudo=(sudo)
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@"
}

install_packages() {
  local install=(install --yes --no-install-recommends "$@")
  echo "Installing $*"
  # A new system has no package index, and an old index names versions that are gone.
  if apt-get --simulate "${install[@]}" >/dev/null 2>&1 && apt_get "${install[@]}"; then
    return
  fi
  apt_get update && apt_get "${install[@]}"
}

# require PURPOSE… installs what is missing on Debian. Elsewhere it names that, and stops.
require() {
  local family missing
  family=$(distribution)
  if [ "$family" != debian ] || { [ "$EUID" != 0 ] && ! command -v sudo >/dev/null; }; then
    stop_if_missing "$family" "Muster needs these. Install them, and try again:" "$@"
    return
  fi

  missing=$(list_missing debian "$@")
  [ -n "$missing" ] || return 0
  # shellcheck disable=SC2086 # a word a package
  install_packages $missing || true
  stop_if_missing other "These could not be installed, or are too old on this system:" "$@"
}

# configure DIR [MESON-OPTION…] does nothing to a folder that is set up already.
configure() {
  [ -f "$1/build.ninja" ] || meson setup "${@:2}" "$1" "$root"
}

build() {
  configure "$@" && meson compile -C "$1"
}
