#!/usr/bin/env python3
"""Prints “N passed, N failed” from Meson's logs, and exits with 1 if anything failed.

A test case counts once, and passes only if it failed in no run. A skipped case is not counted. A
step that failed, such as a linter or a build, counts as one failure.
"""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

TAP_RESULT = re.compile(r"^(ok|not ok)\b(?: \d+)?(.*)$", re.MULTILINE)


def list_cases(test: dict[str, Any]) -> Iterator[tuple[str, bool]]:
    """Yields the name of each case of one test program, and whether it passed."""
    results = TAP_RESULT.findall(test.get("stdout") or "")
    for status, description in results:
        if "# SKIP" not in description.upper():
            yield f"{test['name']} {description.strip()}", status == "ok"

    # A crash, a leak or a timeout leaves no “not ok”, and a plain program prints no cases.
    if test["result"] not in ("OK", "SKIP"):
        if all(status == "ok" for status, _ in results):
            yield test["name"], False
    elif test["result"] == "OK" and not results:
        yield test["name"], True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--logs", nargs="+", type=Path, required=True)
    parser.add_argument("--failed-steps", nargs="*", default=[])
    arguments = parser.parse_args()

    passed: set[str] = set()
    failed = {f"the step {name}" for name in arguments.failed_steps}
    for log in filter(Path.exists, arguments.logs):
        with log.open(encoding="utf-8") as lines:
            for line in lines:
                for name, ok in list_cases(json.loads(line)):
                    (passed if ok else failed).add(name)

    for name in sorted(failed):
        print(f"Failed: {name}")
    print(f"{len(passed - failed)} passed, {len(failed)} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
