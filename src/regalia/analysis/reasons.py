"""A reason is a code with details, which pages translate, and its English text."""

from regalia.core.rules import Json

GENERAL = {"best-chances": "It leaves the best winning chances."}


def reason(texts: dict[str, str], code: str, **details: int) -> Json:
    return {"code": code, "details": details, "text": (GENERAL | texts)[code].format(**details)}
