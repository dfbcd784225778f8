"""`.kartreplay` files, which are save, replay and bug report in one. See docs/replay-format.md."""

from kart.replay.header import Header
from kart.replay.playhead import Playhead
from kart.replay.reader import read
from kart.replay.recording import Move, Recording
from kart.replay.writer import SUFFIX, Writer

__all__ = ["SUFFIX", "Header", "Move", "Playhead", "Recording", "Writer", "read"]
