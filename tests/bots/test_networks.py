import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import regalia
from regalia.citadels.bots import features, hands, inputs
from regalia.host import bots as workers
from regalia.search.networks import files

PACKAGE = Path(regalia.__file__).parent
SPLENDOR = PACKAGE / "splendor/bots/trained/splendor-2.safetensors"


def test_the_shipped_networks_are_small_and_say_how_they_were_made():
    shipped = list(PACKAGE.glob("*/bots/trained/*.safetensors"))
    assert (
        sum(file.stat().st_size for file in [*shipped, *PACKAGE.glob("*/bots/trained/onnx/*")])
        < 15e6
    )
    models = PACKAGE.glob("*/bots/trained/onnx/*.onnx")
    for_play = [file for file in models if not file.name.endswith("-layers.onnx")]
    assert 0 < sum(file.stat().st_size for file in for_play) < 3e6
    assert shipped
    for file in shipped:
        facts = files.read_file(file)[1]
        assert facts["commands"][0].startswith("regalia train")
        assert facts["cpu_seconds"] > 0


def test_the_shipped_networks_need_no_library_for_training_files_or_threads():
    code = """import sys
sys.modules.update(dict.fromkeys(['torch', 'onnx', 'safetensors', 'threadpoolctl']))
import regalia
for name in ('splendor', 'citadels'):
    print(regalia.bot('master', nodes=20).choose(regalia.new(name)))
    regalia.analyse(regalia.new(name), nodes=20)"""
    assert len(subprocess.check_output([sys.executable, "-c", code]).splitlines()) == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda arrays, facts: facts.update(design="splendor-0"), "has the design splendor-0"),
        (
            lambda arrays, facts: arrays.update(card=arrays["card"][1:]),
            "no layer card of the shape",
        ),
        (lambda arrays, facts: arrays["head"].fill(np.nan), "not numbers"),
    ],
)
def test_a_network_that_does_not_fit_is_refused(tmp_path, spoil, cause):
    arrays, facts = files.read_file(SPLENDOR)
    spoil(arrays, facts)
    files.write_file(tmp_path / "net", arrays, facts)
    with pytest.raises(regalia.BadOption, match=cause):
        regalia.bot("hard", network=tmp_path / "net").choose(regalia.new("splendor"))


@pytest.mark.parametrize(
    "content",
    [None, b"", b"\x80\x04pickle", SPLENDOR.read_bytes()[:9000]],
    ids=["absent", "empty", "pickle", "cut"],
)
def test_a_file_that_is_no_network_is_refused(tmp_path, content):
    if content is not None:
        (tmp_path / "net").write_bytes(content)
    with pytest.raises(regalia.BadOption, match="cannot be read"):
        regalia.bot("hard", network=tmp_path / "net").choose(regalia.new("splendor"))


def test_each_input_of_citadels_has_its_name():
    assert len(inputs.MOVE) == 8 * features.MOVE_WORDS
    assert len(inputs.CONTEXT) == 8 * (features.CONTEXT_WORDS - 4)
    assert len(inputs.HAND) == 8 * hands.HAND_WORDS
    assert len(inputs.SEAT) == 8 * (features.SEAT_WORDS - 2)


def test_the_server_keeps_a_bot_and_its_cache_from_move_to_move():
    game = regalia.new("splendor", seed=1)
    game.play(workers.think("expert", game.view(0)))
    kept = workers._kept_bot("expert", "splendor", 2)
    used = kept._cache.used
    workers.think("expert", game.view(1))
    assert kept._cache.used > used > 0
