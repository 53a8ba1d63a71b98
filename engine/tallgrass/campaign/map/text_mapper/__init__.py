"""Text Mapper text, in and out."""

from tallgrass.campaign.map.text_mapper.reading import Imported, Report, Unknown, read_map
from tallgrass.campaign.map.text_mapper.syntax import LONGEST_MAP
from tallgrass.campaign.map.text_mapper.writing import Exported, write_map

__all__ = ["LONGEST_MAP", "Exported", "Imported", "Report", "Unknown", "read_map", "write_map"]
