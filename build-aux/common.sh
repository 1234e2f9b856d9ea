# What the scripts beside this file share: the one list of packages, and setting up a build folder.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# As Debian 12 and Ubuntu 24.04 name them.
app_packages=(
  gcc libc6-dev meson pkgconf gettext
  libadwaita-1-dev libjson-glib-dev libpng-dev libcgif-dev libxxhash-dev libatspi2.0-dev
  adwaita-icon-theme librsvg2-common fonts-dejavu-core desktop-file-utils
)
test_packages=(
  xvfb xauth dbus-daemon xdotool at-spi2-core
  poppler-utils locales appstream groff-base
)
lint_packages=(clang-format clang-tidy shellcheck)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named packages that are missing. Without apt it can only name them.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "Frontier needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi
  local package missing=()
  for package; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -x installed >/dev/null || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}" >&2
  # One dead source must not stand in the way of packages that the others have.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" || {
    echo "Install these packages, then try again: ${missing[*]}" >&2
    return 1
  }
}

# configure FOLDER [MESON-OPTION…]
configure() {
  local folder=$1
  shift
  if [[ ! -f $folder/build.ninja ]]; then
    meson setup "$folder" "$root" "$@"
  elif (($# > 0)); then
    meson configure "$folder" "$@"
  fi
}
