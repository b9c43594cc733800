# The cover picture that `publish` writes, 126 × 100 mm. `hand` and `three` are fans of cards, for boxes that are 2 and
# 1.5 times as wide as they are high.
safe: 0
let:
  ground: "{{ palette.accent | mix('black', 0.3) }}"
styles:
  default: {colour: "{{ ground | legible }}"}
  title: {font: heading, size: 44, min_size: 12, weight: 800, leading: 1, lines: 2}
  tagline: {size: 11, min_size: 7, italic: true}
  facts: {size: 8.5, min_size: 6, weight: bold}

elements:
  - {id: ground, shape: rectangle, fill: ["{{ ground }}", "{{ ground | mix('black', 0.35) }}"]}
  - {id: art, if: game.cover, image: "{{ game.cover }}", fit: cover, height: 56}
  - id: fan
    if: not game.cover
    use: picture-fan
    let: {held: "{{ hand }}"}
    x: 10
    y: 5
    width: 106
    height: 53
  - id: cards
    if: game.cover
    use: picture-fan
    let: {held: "{{ three }}"}
    right: 3
    y: 59.5
    width: 54
    height: 36
  - id: words
    x: 6
    right: "{{ 60 if game.cover and three else 6 }}"
    y: "{{ 60 if game.cover or hand else 6 }}"
    bottom: 4
    align: center
    justify: center
    gap: 1.8
    stack:
      - {text: "{{ game.title }}", style: title}
      - {if: game.tagline, text: "{{ game.tagline }}", style: tagline}
      - style: facts
        text: >-
          Print and play{% if players is defined %} · {% if players.min < players.max %}{{ players.min }}–{{ players.max }} players{% else %}{{ players.max | plural("# player", "# players") }}{% endif %}{% endif %}
