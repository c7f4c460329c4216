"""Install RulesPal if need be, and run the tests.

python3 scripts/test.py [arguments for pytest, with paths from the top of the checkout]
"""

import os
import sys

from environment import ROOT, become, prepare

if __name__ == "__main__":
    prepare("test")
    os.chdir(ROOT)
    become("-m", "pytest", *sys.argv[1:])
