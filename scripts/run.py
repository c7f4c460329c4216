"""Install RulesPal if need be, and serve the site.

python3 scripts/run.py [options of `rulespal serve`]
"""

import os
import sys

from environment import become, prepare

if __name__ == "__main__":
    prepare(*(["postgres"] if os.environ.get("RULESPAL_DATABASE_URL") else []))
    become("-P", "-m", "rulespal", "serve", *sys.argv[1:])
