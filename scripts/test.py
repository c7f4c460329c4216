"""Install RulesPal if need be, and run the tests.

python3 scripts/test.py [arguments for pytest, with paths from the top of the checkout]
"""

import os
import sys

from environment import ROOT, become, prepare

# Each worker loads the models, so there are only two. A file's tests stay together, as they share fixtures.
_IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=2", "--dist=loadfile", "--no-loadscope-reorder")

if __name__ == "__main__":
    prepare("test")
    os.chdir(ROOT)
    become("-m", "pytest", *_IN_PARALLEL, *sys.argv[1:])
