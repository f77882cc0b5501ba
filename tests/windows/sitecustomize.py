"""Every Python under Wine runs this as it starts.

Now and then Wine 8 fails to report the byte with which a thread wakes asyncio's loop. A loop that
has no timer would then wait for ever, so no wait is long.
"""

import _overlapped

_wait = _overlapped.GetQueuedCompletionStatus
_overlapped.GetQueuedCompletionStatus = lambda port, patience: _wait(port, min(patience, 100))
