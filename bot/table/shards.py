"""Which tables this process runs, when several share one database."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    def hold(self, guild_id: int) -> bool:
        """Discord's own rule. A DM, with no server, belongs to shard 0."""
        return (guild_id >> 22) % self.count in self.ids
