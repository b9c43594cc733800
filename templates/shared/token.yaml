# The default front of a counter, a standee or a face of a die: its image, its name and its other fields.
background: "{{ parts.colour }}"
zoom: "{{ deck.scale }}"

elements:
  - {id: ring, if: "deck.shape not in ['standee', 'die']", shape: "{{ deck.shape }}", inset: 4%, fill: white}
  - {id: plate, if: "deck.shape in ['standee', 'die']", shape: rectangle, inset: 3.5, radius: 4, fill: white}
  - id: middle
    inset: 18%
    justify: center
    align: center
    min_size: 4
    stack:
      - {id: picture, if: parts.image, image: "{{ parts.image }}"}
      - {id: title, text: "{{ parts.title }}", font: heading, size: "{{ 60 if deck.shape == 'die' and parts.title | string | length < 3 and not parts.image else 22 }}", weight: bold, leading: 1.05}
      - {id: subtitle, text: "{{ parts.subtitle }}", size: 11}
      - {id: body, text: "{{ parts.body }}", size: 11}
      - {id: notes, for: note in parts.notes + parts.stats, text: "{{ note.label }} **{{ note.value }}**", size: 12}
      - {id: flavour, for: line in parts.flavour, text: "{{ line }}", size: 10, italic: true}
