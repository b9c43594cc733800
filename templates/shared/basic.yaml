# The default front. `parts` sorts a card's fields into a title, a subtitle, a body, notes and short stats.
# Its edge is white, so that a cut that wanders does not show.
zoom: "{{ deck.scale }}"

styles:
  default: {min_size: 5.5}
  label: {size: 6, weight: semibold, case: upper, spacing: 0.04, colour: "#4d5563"}

elements:
  - id: frame
    inset: 3
    radius: 2.5
    stroke: "{{ parts.colour }}"
    stroke_width: 0.5
    clip: true
    stack:
      - id: head
        if: parts.has_head
        fill: "{{ parts.colour }}"
        padding: [2.6, 3, 2.4]
        gap: 0.5
        colour: "{{ parts.on_colour }}"
        stack:
          - {id: title, text: "{{ parts.heading }}", font: heading, size: 14, min_size: 7, weight: bold, leading: 1.1, lines: 3}
          - {id: subtitle, text: "{{ parts.subtitle }}", size: 7.5, weight: medium, spacing: 0.03}

      - id: picture
        if: parts.image
        height: "{{ parts.image_height }}"
        padding: "{{ parts.image_padding }}"
        image: "{{ parts.image }}"
        fit: "{{ parts.image_fit }}"

      - id: middle
        grow: 1
        padding: [2.5, 3.2]
        gap: 2
        justify: center
        align: "{{ parts.align }}"
        stack:
          - {id: headline, if: parts.headline, text: "{{ parts.headline }}", font: heading, size: 22, min_size: 6, weight: bold, leading: 1.1, align: center}
          - {id: body, if: parts.body, text: "{{ parts.body }}", size: 11, leading: 1.25}
          - {id: notes, for: note in parts.notes, text: "**{{ note.label }}:** {{ note.value }}", size: 9}
          - {id: flavour, for: line in parts.flavour, text: "{{ line }}", size: 8.5, italic: true, colour: "#4d5563"}

      - id: stats
        if: parts.stats
        padding: [0, 2, 2]
        gap: 1.2
        wrap: true
        justify: center
        row:
          - for: stat in parts.stats
            fill: "{{ parts.tint }}"
            radius: 1.6
            padding: [1.2, 2.4, 0.8]
            items: center
            align: center
            stack:
              - {text: "{{ stat.label }}", style: label}
              - {text: "{{ stat.value }}", size: 13, weight: bold}
