"""An input validator for a problem that takes no input."""

import sys

sys.exit(43 if sys.stdin.buffer.read(1) else 42)
