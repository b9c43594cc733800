"""The kept example is sound, and is the game that the tutorial builds."""

import pnpkit
import test_docs

EXAMPLE = test_docs.ROOT / "docs/example/rock-pool"


def test_the_example_passes_strictly(run):
    result = run("check", EXAMPLE, "--strict")
    assert (result.exit_code, result.output) == (0, "rock-pool: no problems.\n")


def test_the_tutorial_builds_the_example(run, tmp_path):
    test_docs.test_the_examples_work(run, tmp_path, test_docs.ROOT / "docs/tutorial.md")
    [followed] = pnpkit.build(tmp_path / "rock-pool", output=tmp_path / "followed")
    [kept] = pnpkit.build(EXAMPLE, output=tmp_path / "kept")
    assert followed.id == kept.id
