# shellcheck shell=bash
# What Pathwise needs from the machine, and installing it.

# Debian installs Mininet, and the linters' modules, for this Python only.
python=/usr/bin/python3
PATH=$PATH:/usr/sbin:/sbin

# GROUP NAME PACKAGE CHECK...
requirements=(
    "java Java java-jre find_java java"
    "build JDK java-jdk find_java javac"
    "build Maven maven command -v mvn"
    "lab Python python3 command -v $python"
    "lab Mininet mininet has_module mininet"
    "lab Open_vSwitch openvswitch-switch command -v ovs-vswitchd"
    "lab ip_and_tc iproute2 command -v tc"
    "lab ethtool ethtool command -v ethtool"
    "lab ping iputils-ping command -v ping"
    "lab iperf iperf command -v iperf"
    "test pytest python3-pytest has_module pytest"
    "test flake8 flake8 has_module flake8"
    "test mypy mypy has_module mypy"
    "test ShellCheck shellcheck command -v shellcheck"
    "test Chromium chromium has_chromium"
    "test ChromeDriver chromium-driver command -v chromedriver"
    "test Selenium python3-selenium has_module selenium"
    "test npm npm command -v npm"
    "test OpenSSH_client openssh-client command -v ssh"
)

# Python would take any folder in the current one for a module, and a checkout has one named mininet.
has_module() {
    "$python" -B -c 'import sys; sys.path = list(filter(None, sys.path))
import importlib.util; sys.exit(not importlib.util.find_spec(sys.argv[1]))' "$1"
}

has_chromium() {
    command -v chromium || command -v chromium-browser
}

# Exports JAVA_HOME: a Java with the given program. Karaf fully supports 17 to 21, so a newer one is the last choice.
find_java() {
    local on_path home version newer=
    on_path=$(readlink -f "$(command -v java)" 2> /dev/null) || true
    for home in "${JAVA_HOME:-}" "${on_path%/bin/java}" /usr/lib/jvm/*; do
        [[ -x $home/bin/$1 && -f $home/release && $(< "$home/release") =~ JAVA_VERSION=\"([0-9]+) ]] || continue
        version=${BASH_REMATCH[1]}
        if ((version >= 17 && version <= 21)); then
            export JAVA_HOME=$home
            return
        elif ((version > 21)); then
            newer=${newer:-$home}
        fi
    done
    [[ -n $newer ]] && export JAVA_HOME=$newer
}

# Distributions carry different versions of Java, and their default may be too old.
apt_name() {
    case $1 in
        java-*)
            local version=17
            [[ -z $(apt-cache -q pkgnames openjdk-17-jre 2> /dev/null) &&
                -n $(apt-cache -q pkgnames openjdk-21-jre 2> /dev/null) ]] && version=21
            echo "openjdk-$version-${1#java-}-headless"
            ;;
        *) echo "$1" ;;
    esac
}

# Sets missing_names and missing_packages for the given groups.
find_missing() {
    local requirement group name package check
    missing_names=
    missing_packages=()
    for requirement in "${requirements[@]}"; do
        read -r group name package check <<< "$requirement"
        if [[ " $* " == *" $group "* ]] && ! $check &> /dev/null; then
            missing_names+="${missing_names:+, }${name//_/ }"
            missing_packages+=("$package")
        fi
    done
}

# Sets apt_packages from missing_packages.
name_packages() {
    local package
    apt_packages=()
    for package in "${missing_packages[@]}"; do
        apt_packages+=("$(apt_name "$package")")
    done
}

cure() {
    if command -v apt-get > /dev/null; then
        name_packages
        echo "Run: sudo apt-get install ${apt_packages[*]}"
    else
        echo "Install that with your package manager; Java must be 17 or later."
    fi
}

# Installs what the given groups lack, or, without root or apt, says how to.
require() {
    find_missing "$@"
    [[ -n $missing_names ]] || return 0
    if ((EUID != 0)) || ! command -v apt-get > /dev/null; then
        fail "this machine lacks $missing_names. $(cure)"
    fi
    say "this machine lacks $missing_names"
    # One unreachable source fails the update, and need not stop the installation.
    apt-get -qq update >&2 || true
    name_packages
    say "installing with apt-get: ${apt_packages[*]}"
    local log
    log=$(DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=300 --no-install-recommends \
        install "${apt_packages[@]}" 2>&1 < /dev/null) || fail "apt-get failed:"$'\n'"$(tail -n 15 <<< "$log")"
    find_missing "$@"
    [[ -z $missing_names ]] || fail "this machine still lacks $missing_names"
}
