"""Mininet and Open vSwitch in private namespaces, with traffic that measures them."""
