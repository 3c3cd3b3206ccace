"""Takes each tour through the real window, and holds every view to one check. Prints TAP."""

import importlib
import os
import sys
import tempfile
import traceback

from atspi import Bus
from session import Session


def take(tour, bus, build, check):
    """Returns what is wrong."""
    with tempfile.TemporaryDirectory() as home:
        app = Session(bus, build, home, check.find_faults)
        try:
            tour(app)
        except Exception:
            app.faults += traceback.format_exc().splitlines()
        finally:
            ended_well = app.stop()
    print(f"# {app.views} views")
    return app.faults + ([] if ended_well else ["Muster did not end well"])


def main(build, check_name, *chosen):
    check = importlib.import_module(check_name)
    tours = [tour for tour in check.TOURS if not chosen or tour.__name__ in chosen]
    bus = Bus()
    failed = False

    print(f"1..{len(tours)}")
    for number, tour in enumerate(tours, 1):
        faults = take(tour, bus, os.path.abspath(build), check)
        for fault in faults:
            print(f"# {fault!r}")
        print("not ok" if faults else "ok", number, f"/{check_name}/{tour.__name__}", flush=True)
        failed |= bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
