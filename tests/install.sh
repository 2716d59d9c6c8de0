#!/bin/sh
# Installs the last commit outside the checkout, from its package and from its git URL,
# and has each binary play a roll against the stand-in Discord, then serve its demo.
set -eu
cd "$(dirname "$0")/.."

roll=yaht6::rolls::a_first_roll_needs_no_set_up
demo=serving::it_opens_on_the_board_with_the_sample_campaign
builds=${CARGO_TARGET_DIR:-$PWD/target/install}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM

install_as() {
    name=$1
    shift
    cargo install --locked --debug --target-dir "$builds" --root "$scratch/$name" "$@"
}

# The installation, the test program, and one test of it.
passes() {
    # Cargo also succeeds when no test has that name, so read the count.
    TESTED_BINARY=$scratch/$1/bin/yaht6 INSTA_UPDATE=no \
        cargo test --locked --test "$2" -- --exact "$3" | tee "$scratch/report"
    if ! grep -q ' 1 passed;' "$scratch/report"; then
        echo "Installed from $1, yaht6 failed $3." >&2
        exit 1
    fi
}

play() {
    passes "$1" conversations "$roll"
    passes "$1" demo "$demo"
    echo "Installed from $1, yaht6 played the roll and served its demo."
}

cargo package --locked --no-verify --target-dir "$scratch"
mkdir "$scratch/source"
# With the package's own old dates (no -m), Cargo would take an earlier build for this one.
tar -xzmf "$scratch"/package/yaht6-*.crate -C "$scratch/source" --strip-components 1
install_as crate --path "$scratch/source"
# The binary must not need its sources.
rm -rf "$scratch/source"
play crate

install_as git --git "file://$PWD" --rev "$(git rev-parse HEAD)"
play git
