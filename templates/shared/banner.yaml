# The head of a rulebook or cover, across the page. `heading` is the Markdown file's first heading.
styles:
  default: {align: center}
  title: {font: heading, min_size: 14, weight: 800, colour: accent, leading: 1.1, lines: 2}
  tagline: {size: 12, italic: true}

elements:
  - id: cover
    if: kit is defined
    gap: 2
    stack:
      - {if: game.cover, image: "{{ game.cover }}", height: 61%, radius: 3, role: decoration}
      - {text: "{{ heading }}", style: title, size: 46}
      - {text: "{{ game.tagline }}", style: tagline}
  - id: booklet
    if: booklet
    gap: 2
    stack:
      - {if: game.cover, image: "{{ game.cover }}", height: 58%, radius: 3, role: decoration}
      - {text: "{{ heading }}", style: title, size: 42}
      - {text: "{{ game.tagline }}", style: tagline}
  - id: rulebook
    if: kit is not defined and not booklet
    gap: 8
    row:
      - grow: 1
        gap: 1
        stack:
          - {text: "{{ heading }}", style: title, size: 42}
          - {text: "{{ game.tagline }}", style: tagline}
      - {if: game.cover, image: "{{ game.cover }}", width: 47.8%, height: 38.7, radius: 2, role: decoration}
