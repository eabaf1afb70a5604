# shellcheck shell=bash
# Runs the tools that CI needs besides the current Rust. Each is installed on first use, into the
# user's cache. Source this file from the root of the checkout.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/gridorbit

# conda_install PREFIX PACKAGE VERSION: adds a package from conda-forge, unless it is there.
conda_install() {
    local prefix=$1 package=$2 version=$3 action=create
    compgen -G "$prefix/conda-meta/$package-${version}[.-]*" >/dev/null && return
    command -v micromamba >/dev/null ||
        { echo "error: install micromamba, which fetches $package $version" >&2 && return 1; }
    [[ -d $prefix/conda-meta ]] && action=install
    micromamba "$action" --quiet --yes --prefix "$prefix" --override-channels \
        --channel conda-forge "$package=$version"
}

# The oldest Rust that the manifest promises.
oldest_version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
oldest_prefix=$tools/rust-$oldest_version
oldest_target=$PWD/target/rust-$oldest_version

# install_oldest PACKAGE: adds `rust`, or a `rust-std-TARGET`, to it.
install_oldest() {
    conda_install "$oldest_prefix" "$1" "$oldest_version"
}

# oldest_cargo ARGUMENT...: its cargo, which builds into $oldest_target.
oldest_cargo() {
    install_oldest rust && PATH=$oldest_prefix/bin:$PATH CARGO_TARGET_DIR=$oldest_target cargo "$@"
}
