"""A reason is a code with details, which pages translate, and its English text."""

from regalia.analysis.schemas import Reason
from regalia.core.counting import Count

GENERAL = {"best-chances": "It leaves the best winning chances."}


def reason(texts: dict[str, str], code: str, **details: int) -> Reason:
    text = (GENERAL | texts)[code].format(**{key: Count(own) for key, own in details.items()})
    return {"code": code, "details": details, "text": text}
