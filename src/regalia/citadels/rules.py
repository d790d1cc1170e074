"""Games that were pickled by the first release name this module and class."""

from regalia.citadels.definition import CitadelsDefinition

CitadelsRules = CitadelsDefinition
