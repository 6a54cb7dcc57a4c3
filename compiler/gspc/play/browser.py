"""Finds the user's Chrome, Edge or Chromium."""

import os
import shutil

from gspc.diagnostics import text

BROWSER_HELP = text(
    "install Chrome, Edge or Chromium, or name its program in GSPC_CHROMIUM; the other hosts need no browser"
)

# The headless shell opens a page for a third of the work, as it has no window to set up.
_PROGRAMS = (
    *("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "microsoft-edge"),
    *(
        f"${{{folder}}}/{program}"
        for program in ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
        for folder in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
    ),
    *(f"/Applications/{name}.app/Contents/MacOS/{name}" for name in ("Google Chrome", "Microsoft Edge", "Chromium")),
)


def find_browser() -> str | None:
    chosen = os.environ.get("GSPC_CHROMIUM")
    programs = [chosen] if chosen else map(os.path.expandvars, _PROGRAMS)
    return next(filter(None, map(shutil.which, programs)), None)
