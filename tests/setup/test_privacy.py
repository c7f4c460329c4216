import os
import subprocess
import sys


def test_importing_rulespal_switches_the_model_runtime_s_telemetry_off():
    environment = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    command = [sys.executable, "-c", "import os, rulespal; print(os.environ['ORT_DISABLE_TELEMETRY'])"]
    assert subprocess.check_output(command, env=environment, text=True).strip() == "1"
