"""The kinds of element. To add one, write its file and give it a line here."""

from types import MappingProxyType

from pnpkit.layout.elements import card, flow, grid, group, image, maps, qr, shape, table, text, track

KINDS = MappingProxyType(
    {
        "text": text.TEXT,
        "image": image.IMAGE,
        "icon": image.ICON,
        "qr": qr.QR,
        "shape": shape.SHAPE,
        "path": shape.PATH,
        "group": group.GROUP,
        "use": group.USE,
        "stack": flow.STACK,
        "row": flow.ROW,
        "grid": grid.GRID,
        "table": table.TABLE,
        "card": card.CARD,
        "track": track.TRACK,
        "map": maps.MAP,
        "legend": maps.LEGEND,
    }
)
