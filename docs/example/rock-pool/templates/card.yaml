background: sand
styles:
  default: {align: center, valign: middle}
  display: {font: heading, size: 18, colour: white}
elements:
  - id: frame
    inset: 3
    padding: 1.5
    gap: 1.5
    radius: 4
    fill: "{{ palette[id] | default('ink') }}"
    stack:
      - {id: title, text: "{{ name }}", style: display, height: 8}
      - height: 46
        radius: 2.5
        clip: true
        group:
          - {image: water.jpg, fit: cover, role: decoration}
          - {image: "{{ id }}.svg", inset: 2}
      - {text: "{{ text }}", grow: 1, padding: 1.5, radius: 2.5, fill: sand}
      - if: set
        justify: center
        gap: 0.5
        row:
          - {for: n in range(set), icon: "{{ id }}", width: 7, height: 7, padding: 0.4, radius: 1.5, fill: sand}
          - {text: ":arrow: {{ pearls }} :pearl:", style: display}
