"""Starts the folder that holds this file as `python -m` would, so that relative imports work."""
import importlib.util
import os
import runpy
import sys

# The judge fills in the folder's own name. That must not hide a module which the program imports.
name = "{module}"
if importlib.util.find_spec(name):
    name = "__program__"

start = os.path.join(os.path.dirname(__file__), "__init__.py")
spec = importlib.util.spec_from_file_location(name, start)
assert spec and spec.loader
sys.modules[name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules[name])
runpy.run_module(name, run_name="__main__", alter_sys=True)
