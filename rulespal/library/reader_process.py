"""The program that reads one file for `isolation`. It is run by its path, so that it need not import the library."""

import gc
import os
import pickle
import signal
import sys
import threading
import time
from typing import Any

from rulespal.errors import RulesPalError


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C, and ends us.
    gc.set_threshold(50_000)  # A book is millions of small objects, and hardly any is garbage.
    messages = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not get among the messages.
    sending = threading.Lock()

    def send(*message: Any) -> None:
        with sending:
            pickle.dump(message, messages)
            messages.flush()

    def end_with_the_parent() -> None:
        try:
            while True:
                time.sleep(1)
                send("alive")
        except OSError:
            os._exit(1)

    threading.Thread(target=end_with_the_parent, daemon=True).start()
    sys.path[:] = pickle.load(sys.stdin.buffer)
    reader, data, name = pickle.load(sys.stdin.buffer)
    try:
        send("done", reader(data, name, lambda *progress: send("progress", *progress)))
    except RulesPalError as refusal:
        send("refused", refusal)
    except MemoryError:
        send("failed", "it ran out of memory")
    except Exception as error:
        send("failed", f"its reader failed ({type(error).__name__}: {str(error)[:200]})")


if __name__ == "__main__":
    main()
