"""Every control goes through this layer, which gives pygame_gui scaling and a keyboard."""

from kart.ui.controls.base import Control
from kart.ui.controls.buttons import Button, Hotspot
from kart.ui.controls.entry import TextEntry
from kart.ui.controls.inputs import Slider, Stepper, Toggle
from kart.ui.controls.layer import ACTIVATING, Controls
from kart.ui.controls.skin import Kind

__all__ = [
    "ACTIVATING",
    "Button",
    "Control",
    "Controls",
    "Hotspot",
    "Kind",
    "Slider",
    "Stepper",
    "TextEntry",
    "Toggle",
]
