"""Pathwise's networks for your own Mininet.

    sudo mn --custom mininet/custom.py --topo grid6x6 --controller remote
    sudo mn --custom mininet/custom.py --topo file,Abilene.graphml --controller remote
"""
import inspect
import os
import sys

# mn runs this file without a __file__, and as root, which must leave no cache in the user's folder.
sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(os.path.abspath(inspect.getfile(lambda: None))))

from pathwise_lab.plain_mininet import hosts, switches, topos  # noqa: E402, F401
