# For the other scripts to source. `need_targets TARGET...` makes Rust able to build for those.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/baby-shark"

has_targets() {
    local target
    for target in "$@"; do
        [ -d "$(rustc --print target-libdir --target "$target")" ] || return 1
    done
}

need_targets() {
    if has_targets "$@" || rustup target add "$@"; then
        return
    fi
    local rust="$tools/rust-for-$1"
    if [ ! -d "$rust" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "Rust lacks the targets $*. Install them with rustup, or install micromamba." >&2
            exit 1
        fi
        # The first version for which conda-forge has all that are used here.
        micromamba create --yes --quiet --prefix "$rust" --channel conda-forge \
            rust=1.96.0 $(printf 'rust-std-%s=1.96.0 ' "$@")
    fi
    PATH="$rust/bin:$PATH"
}
