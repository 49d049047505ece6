// Tells GHC's runtime how large its heap may grow. Near that size it compacts the heap in place,
// where otherwise it would copy it, and need three times the room of the live data.
#include <Rts.h>
#include <stdlib.h>

void FlagDefaultsHook(void) {
    const char* mib = getenv("JUDGE_HEAP_MIB");
    if (mib) RtsFlags.GcFlags.maxHeapSize = strtoul(mib, NULL, 10) * (1024 * 1024 / BLOCK_SIZE);
}
