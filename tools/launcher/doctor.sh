# shellcheck shell=bash
# `pathwise doctor`: what this machine lacks, and the cure. It changes nothing.

: "${python:?}"

# verdict STATE SUBJECT [DETAIL]
verdict() {
    printf '%-8s %s\n' "$1" "$2${3:+: $3}"
    [[ $1 != missing ]] || healthy=false
}

# examine SUBJECT CURE COMMAND...
examine() {
    if "${@:3}" &> /dev/null; then
        verdict ok "$1"
    else
        verdict missing "$1" "$2"
    fi
}

# examine_group GROUP SUBJECT STATE_IF_LACKING
examine_group() {
    find_missing "$1"
    if [[ -z ${missing_names?} ]]; then
        verdict ok "$2"
    else
        verdict "$3" "$2" "lacks $missing_names. $(cure)"
    fi
}

examine_kernel() {
    local major minor isolated=(unshare --net --mount --pid --fork)
    IFS=.- read -r major minor _ < <(uname -r)
    examine "Linux 5.6 or later" "use a newer kernel" test $((major * 1000 + minor)) -ge 5006
    examine /dev/net/tun "run 'sudo modprobe tun'; start a container with --privileged" test -c /dev/net/tun
    if ((EUID != 0)); then
        verdict unknown "Namespaces, veth pairs and htb queues" "run doctor with sudo to try them"
        return
    fi
    examine Namespaces "start the container with --privileged" "${isolated[@]}" true
    if command -v tc > /dev/null && "${isolated[@]}" true 2> /dev/null; then
        examine "veth pairs" "run 'sudo modprobe veth'" "${isolated[@]}" ip link add one type veth peer name two
        examine "htb queues" "run 'sudo modprobe sch_htb'" "${isolated[@]}" tc qdisc add dev lo root htb
    fi
}

examine_size() {
    local cores megabytes
    cores=$(nproc)
    megabytes=$(awk '/^MemAvailable:/ { print int($2 / 1024) }' /proc/meminfo)
    if ((cores >= 2 && megabytes >= 2000)); then
        verdict ok "$cores cores, $megabytes MB of free memory"
    else
        verdict small "$cores cores, $megabytes MB of free memory" "the grid needs 2 and 2000; try a smaller network"
    fi
}

doctor_command() {
    no_arguments "$@"
    healthy=true
    examine_group java "Java 17 or later" missing
    if has_sources; then
        examine_group build "Tools for building" missing
        examine_group test "Tools for 'test'" optional
    fi
    if [[ $(uname -s) == Linux ]]; then
        examine_group lab "Programs for the lab" missing
        if [[ -x $python ]]; then
            examine "Python 3.10 or later in $python" "use Debian 12, Ubuntu 22.04 or later" \
                "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))'
        fi
        examine_kernel
        examine_size
    else
        verdict missing "Linux" "the lab needs it; use a virtual machine or WSL2"
    fi
    $healthy
}
