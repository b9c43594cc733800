"""A game with boards and no cards, in the preview."""

from games import write


def test_each_board_has_a_picture(preview, tmp_path):
    text = "boards: {a: {hexes: [F F], name: Bay}, b: {size: 200x100, places: [{name: Quay, x: 40, y: 50}]}}"
    server = preview(write(tmp_path / "g", {"game.yaml": text}))
    shelves = [shelf for shelf in server.view()["sight"]["shelves"] if shelf["tab"] == "board"]
    assert [shelf["name"] for shelf in shelves] == ["Bay", "B"]
    assert server.image(shelves[1]["tiles"][0]["faces"][0]).size == (256, 128)
