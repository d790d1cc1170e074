"""Which games have which optional parts."""

from regalia import registry
from tests.support.programs import ROOT

STUDIED = [name for name in registry.NAMES if registry.find(name).analyst()]
ON_PAGES = [
    name
    for name in registry.NAMES
    if (ROOT / "web/src/games" / registry.folder_of(name).name / "index.ts").exists()
]
