"""The lab's command line. tools/pathwise calls it with a resolved plan; `up` is for developers."""
import argparse
import sys
from typing import Sequence

from . import sandbox, service, shell
from .system import FAILURES


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="mininet/lab")
    commands = parser.add_subparsers(required=True)
    up = commands.add_parser("up", help="start a small network with the controller and the app, and run something")
    sandbox.add_arguments(up)
    up.set_defaults(command=sandbox.main)
    commands.add_parser("serve", help="run the plans on standard input").set_defaults(command=service.main)
    prompt = commands.add_parser("shell", help="give a Mininet prompt on the network of a plan")
    shell.add_arguments(prompt)
    prompt.set_defaults(command=shell.main)
    options = parser.parse_args(arguments)
    try:
        return int(options.command(options))
    except FAILURES as failure:
        print(f"pathwise: {failure}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
