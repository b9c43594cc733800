"""The mechanics, each by its key in game.yaml. docs/mechanics.md says how to add one."""

MECHANICS = {
    "board": "pnpkit.mechanics.track.mechanic:TrackMechanic",
    "boards": "pnpkit.mechanics.boards.mechanic:BoardsMechanic",
    "scoring": "pnpkit.mechanics.medals.mechanic:MedalsMechanic",
    "glue": "pnpkit.mechanics.glue.mechanic:GlueMechanic",
    "keywords": "pnpkit.mechanics.keywords.mechanic:KeywordsMechanic",
    "symbols": "pnpkit.mechanics.symbols.mechanic:SymbolsMechanic",
}
