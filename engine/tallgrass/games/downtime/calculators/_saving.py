"""The button of each calculator that has a Clock."""

from tallgrass.calculators.base import Naming, Send

SAVE_CLOCK = Send(
    "save-clock",
    "Save clock",
    icon="clock",
    tab="clocks",
    naming=Naming("clock", "Clock name", "Riolu learns Aura Sphere"),
)
