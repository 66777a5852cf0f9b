"""What the bot counts about itself, in Prometheus's terms."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)

ACKNOWLEDGEMENT = Histogram(
    "cardnight_acknowledgement_seconds", "From receiving a click to its answer", buckets=_SECONDS
)
DRAWING = Histogram("cardnight_drawing_seconds", "Drawing one picture", buckets=_SECONDS)
FRAMES_SHOWN = Counter("cardnight_frames_shown", "Frames that reached a message")
FRAMES_DROPPED = Counter("cardnight_frames_dropped", "Frames skipped for a newer one")
PRESSURE = Gauge("cardnight_pressure", "Work that waits for the processor; from 1, frames give way")
LIVE_TABLES = Gauge("cardnight_live_tables", "Lobbies and games that hold a channel")
RATE_LIMITED = Counter("cardnight_rate_limited", "Requests that Discord answered with 429")
ERRORS = Counter("cardnight_errors", "Errors written to the log")
LAST_BACKUP = Gauge("cardnight_last_backup_timestamp_seconds", "The latest daily backup, or 0")
