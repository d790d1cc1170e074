"""Each game's part in training."""

from collections.abc import Callable, Mapping

from regalia.citadels.learning import survey as citadels_survey
from regalia.citadels.learning import trainer as citadels
from regalia.parts.trainer import Trainer
from regalia.splendor.learning import survey as splendor_survey
from regalia.splendor.learning import trainer as splendor

TRAINERS: dict[str, Trainer] = {"splendor": splendor.TRAINER, "citadels": citadels.TRAINER}
# Each gives the strategy page's figures, from a table size, a number of games and a seed.
SURVEYS: dict[str, Callable[[tuple[int, int, int]], Mapping[str, object]]] = {
    "splendor": splendor_survey.survey,
    "citadels": citadels_survey.survey,
}
