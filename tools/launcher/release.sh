# shellcheck shell=bash
# `pathwise release`: packs everything that runs, in the repository's own layout, so that no path differs.

: "${root:?}"

release_command() {
    no_arguments "$@"
    has_sources || fail "this is a release already; a new one is made from the source repository"
    prepare cli app controller
    cli_options
    local version archive
    version=$("${cli[@]:?}" --version)
    version=${version##* }
    archive=$root/target/pathwise-$version.tar.gz
    as_owner mkdir -p "$root/target"
    (
        cd "$root" || exit
        shopt -s nullglob
        # The jars are compressed already, so the quickest level loses little.
        as_owner tar --create --file "$archive" --use-compress-program 'gzip -1' --sort=name \
            --owner=0 --group=0 --numeric-owner --mode=go+rX,go-w --transform "s,^,pathwise-$version/,S" \
            --exclude=__pycache__ --exclude='.*' --exclude=mininet/tests -- \
            LICENSE *.md docs examples topologies mininet tools/pathwise tools/launcher app/onos/target/pathwise.oar \
            tools/cli/target/{pathwise-cli.jar,lib} tools/controller/target/controller
    )
    echo "$archive"
}
