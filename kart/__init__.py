"""KARTenspiel. The commands and file formats are the interface; these modules are internal."""

__version__ = "1.0.0"
