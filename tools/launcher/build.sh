# shellcheck shell=bash
# Builds the parts (cli, app, controller) whose sources have changed. The release archive has no sources to build.

: "${root:?}"
cli_jar=$root/tools/cli/target/pathwise-cli.jar
class_archive=$root/tools/cli/target/pathwise-cli.jsa

has_sources() {
    [[ -f $root/pom.xml ]]
}

# Sets module, artifact and sources for a part.
describe_part() {
    case $1 in
        cli)
            module=tools/cli
            artifact=$cli_jar
            sources=("$root"/app/routing/{pom.xml,src/main} "$root/topologies")
            ;;
        app)
            module=app/onos
            artifact=$root/$module/target/pathwise.oar
            sources=("$root"/app/routing/{pom.xml,src/main})
            ;;
        controller)
            module=tools/controller
            artifact=$root/$module/target/controller/bundles/40/pathwise-controller.jar
            sources=()
            ;;
    esac
    sources+=("$root/pom.xml" "$root/$module"/{pom.xml,src/main})
    unfinished=$root/$module/target/.unfinished
}

# Folders count too: deleting a file changes its folder's time.
is_stale() {
    describe_part "$1"
    [[ ! -f $artifact || -e $unfinished || -n $(find "${sources[@]}" -newer "$artifact" -print -quit) ]]
}

# Under sudo, whatever writes into the checkout or into ~/.m2 runs as the checkout's owner.
as_owner() {
    if ((EUID != 0)) || [[ -O $root ]]; then
        "$@"
        return
    fi
    local user group home options=${MAVEN_OPTS:-}
    read -r user group < <(stat -c '%u %g' "$root")
    # A folder mounted into a container often belongs to a user who has no account there.
    if ! home=$(getent passwd "$user" | cut -d: -f6) || [[ ! -d $home ]]; then
        home=$root/target/home
        options+=" -Duser.home=target/home"
    fi
    setpriv --reuid "$user" --regid "$group" --clear-groups env HOME="$home" MAVEN_OPTS="$options" "$@"
}

maven() {
    (cd "$root" && LC_ALL=C.UTF-8 as_owner mvn -B -ntp "$@" < /dev/null)
}

# Sets cli to the command that runs the command line, with the given options for the JVM.
cli_options() {
    cli=("$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable "$@" -Dpathwise.home="$root" -jar "$cli_jar")
}

# Runs Maven with the given arguments, and then counts the parts in `building` as fresh.
build_with() {
    local part
    for part in "${building[@]}"; do
        describe_part "$part"
        # Maven leaves behind the libraries that a pom no longer names, and the resources that were deleted.
        if [[ $root/$module/pom.xml -nt $artifact ]]; then
            rm -rf "$root/$module/target"
        fi
        rm -rf "$root/$module/target/classes"
        as_owner mkdir -p "$root/$module/target"
        as_owner touch "$unfinished"
    done
    maven "$@" || fail "the build failed"
    for part in "${building[@]}"; do
        describe_part "$part"
        touch -r "$unfinished" "$artifact"
        rm "$unfinished"
    done
}

# Saves the classes that a short simulation loads, which shortens every later start.
archive_classes() {
    local scratch=$root/tools/cli/target/rehearsal
    cli_options "-XX:ArchiveClassesAtExit=$class_archive"
    rm -f "$class_archive"
    # Only speed depends on it, so a Java that cannot do this is no failure.
    LC_ALL=C.UTF-8 as_owner "${cli[@]}" simulate --topology ring:4 --load 0.5 --duration 1 --out "$scratch" &> /dev/null || true
    rm -rf "$scratch"
}

# Sets `building` to those of the given parts that are stale.
find_stale() {
    local part
    building=()
    for part; do
        if is_stale "$part"; then
            building+=("$part")
        fi
    done
    ((${#building[@]} > 0))
}

# Holds other launchers back until this one closes descriptor 9.
lock_build() {
    exec 9< "$root/pom.xml"
    flock -n 9 || { say "waiting for another build" && flock 9; }
}

# Makes the given parts ready to run.
prepare() {
    if ! has_sources || ! find_stale "$@"; then
        find_java java || require java
        return
    fi
    [[ -w $root ]] || fail "the sources in $root need building, and only their owner can do that"
    require build
    lock_build
    if find_stale "$@"; then
        local part modules=
        for part in "${building[@]}"; do
            describe_part "$part"
            modules+=${modules:+,}$module
        done
        say "building ${modules//,/, } (a first build downloads its libraries)"
        build_with -q -pl "$modules" -am -Dmaven.test.skip=true package >&2
        if [[ ${building[0]} == cli ]]; then
            archive_classes
        fi
    fi
    exec 9<&-
}
