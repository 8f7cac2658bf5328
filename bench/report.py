"""Words that the benchmarks' reports share."""

import os
import platform
import re
from pathlib import Path


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = cpuinfo.exists() and re.search(r"model name\s*: (.*)", cpuinfo.read_text())
    return (f"{model[1] if model else platform.processor()}, {os.cpu_count()} logical cores, "
            f"{platform.system()} on {platform.machine()}")


def yes_or_no(met: bool) -> str:
    return "yes" if met else "**no**"
