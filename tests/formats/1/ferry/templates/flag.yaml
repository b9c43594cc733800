styles:
  loud: {font: heading, size: 14, weight: bold, align: center, colour: white}
elements:
  - id: frame
    inset: 2
    padding: 3
    gap: 2
    radius: 2
    fill: "{{ card.colour | default('sea') }}"
    stack:
      - {id: title, text: "{{ name }}", style: loud}
