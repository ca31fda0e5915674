"""Processor time, in CPython and in Pyodide under Node."""

import sys
import time

if sys.platform == "emscripten":
    import js

    def cpu_seconds() -> float:
        # Pyodide's own process_time is the wall clock.
        usage = js.process.cpuUsage()
        return (usage.user + usage.system) / 1e6

else:
    cpu_seconds = time.process_time
