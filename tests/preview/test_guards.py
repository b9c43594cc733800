"""The server answers only its own page, and gives away no file."""

import pytest

from games import edit, write


def test_it_listens_on_loopback_only(run, moths, monkeypatch):
    bound = []
    monkeypatch.setattr("uvicorn.Server.run", lambda self, sockets: bound.extend(s.getsockname()[0] for s in sockets))
    assert run("preview", moths, "--port", 0, "--no-open").exit_code == 0
    assert bound == ["127.0.0.1"]


def test_it_refuses_a_foreign_host(preview, moths):
    server = preview(moths)
    for address in ("/", "/view", "/kit.zip", "/page/main.js"):
        for host in ("example.com", f"example.com:{server.port}", f"127.0.0.1.example.com:{server.port}", ""):
            answer = server.get(address, Host=host)
            assert (answer.status, b"Moths" in answer.body) == (400, False)
        assert server.get(address, Host=f"localhost:{server.port}").status == 200


def test_every_answer_has_the_policy(preview, moths):
    server = preview(moths)
    for address in ("/", "/view", "/page/icon.svg", "/nothing"):
        headers = server.get(address, Origin="http://example.com").headers
        policy = headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert not any(word in policy for word in ("unsafe", "*", "http", "data:"))
        assert headers["cross-origin-resource-policy"] == "same-origin"
        assert "access-control-allow-origin" not in headers


def test_no_file_is_served_by_its_path(preview, moths):
    write(moths, {"notes.txt": "private"})
    server = preview(moths)
    for name in ("notes.txt", "spells.csv", "moths/notes.txt", str(moths / "notes.txt"), "../reports/base.html"):
        for address in (f"/{name}", f"/page/{name}", f"/page/{name.replace('/', '%2F')}", f"/pictures/{name}.png"):
            assert server.get(address).status == 404, address


@pytest.mark.parametrize("linked", [False, True])
def test_a_file_outside_the_game_is_not_quoted(preview, moths, tmp_path, linked):
    write(tmp_path, {"private.csv": 'name\n"hidden words\n'})
    if linked:
        (moths / "spells.csv").unlink()
        (moths / "spells.csv").symlink_to(tmp_path / "private.csv")
    else:
        edit(moths / "game.yaml", "spells.csv", "../private.csv")
    server = preview(moths)
    assert [problem["code"] for problem in server.view()["problems"]] == ["outside"]
    assert b"hidden" not in server.body("/view")


def test_wrong_requests_get_plain_answers(preview, moths):
    server = preview(moths)
    picture = f"/pictures/{server.tiles()['spells/glow']['faces'][0]['picture']}.png"
    for query in ("pixels=100000", "pixels=0", "pixels=big", "bleed=nan", "bleed=-1", "vision=x-ray"):
        assert server.get(f"{picture}?{query}").status == 400, query
    assert server.get("/status?after=soon").status == 400
    for code in ("fr", "../game", "%00"):
        assert [problem["code"] for problem in server.view(f"lang={code}")["problems"]] == ["option"]
