"""PyPy runs this before each program.

Code that the JIT made holds on to the values that global variables had at the time, even once it is
out of date. So that code is dropped each time the heap has taken another eighth of the memory
limit, from three eighths on. That is seldom enough to cost little time.
"""
import gc
import posix

import pypyjit  # type: ignore[import]

EIGHTH = int(posix.environ[b"JUDGE_MEMORY_MIB"]) << 17
next_release = 3 * EIGHTH


def release_if_grown(collection: "gc.GcCollectStats") -> None:  # type: ignore[name-defined]
    global next_release
    heap = collection.arenas_bytes + collection.rawmalloc_bytes_after
    if heap >= next_release:
        next_release = heap + EIGHTH
        pypyjit.releaseall()
        gc.collect()


gc.hooks.on_gc_collect = release_if_grown  # type: ignore[attr-defined]
