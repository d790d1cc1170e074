"""Plain SQL for migrations, which cannot use the schema's tables: those follow the newest one."""

from typing import Any

import sqlalchemy as sa
from alembic import op

Json = dict[str, Any]


def run(sql: str, values: Json | list[Json] | None = None) -> list[Any]:
    if values == []:
        return []
    result = op.get_bind().execute(sa.text(sql), values)
    return list(result) if result.returns_rows else []
