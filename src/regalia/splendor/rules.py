"""Games that were pickled by the first release name this module and class."""

from regalia.splendor.definition import SplendorDefinition

SplendorRules = SplendorDefinition
