# shellcheck shell=bash
# `pathwise test`: every check, the quickest first.

: "${root:?}" "${python:?}"

check_scripts() (
    cd "$root" || exit
    shellcheck -x tools/pathwise tools/launcher/*.sh tools/controller/src/main/dist/bin/* .ci/run examples/build
    (cd app/onos && as_owner npm ci --silent --no-audit --no-fund --ignore-scripts && as_owner npm run --silent check)
    cd mininet || exit
    "$python" -B -m flake8 .
    "$python" -B -m mypy --cache-dir=/dev/null --exclude '^tests/' .
)

check_java() {
    lock_build
    # shellcheck disable=SC2034 # build_with reads it.
    building=(cli app controller)
    # Error Prone sees only what is compiled, so nothing may count as compiled already.
    rm -rf "$root/app/routing/target/classes"
    build_with -Pstrict --fail-at-end verify
    archive_classes
    exec 9<&-
}

check_lab() (
    prepare cli app controller
    cd "$root/mininet" || exit
    PYTHONDONTWRITEBYTECODE=1 "$python" -m pytest "$@"
)

test_command() {
    local stages=() stage
    shift
    while (($# > 0)) && [[ $1 != -- ]]; do
        [[ $1 =~ ^(scripts|java|lab)$ ]] || fail "'$1' is no stage of the tests: use scripts, java or lab" 2
        stages+=("$1")
        shift
    done
    (($# == 0)) || shift
    ((${#stages[@]} > 0)) || stages=(scripts java lab)

    has_sources || fail "the tests are in the source repository, not in the release archive"
    if [[ " ${stages[*]} " == *" lab "* ]]; then
        need_root
        require build test lab
    else
        require build test
    fi
    for stage in "${stages[@]}"; do
        say "checking: $stage"
        "check_$stage" "$@"
    done
    say "passed: ${stages[*]}, in $SECONDS s"
}
