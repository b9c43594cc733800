# The benchmark's styled card. styled.typ sets the same.
elements:
  - inset: 3
    radius: 2.5
    stroke: "#2f5580"
    stroke_width: 0.5
    clip: true
    stack:
      - fill: "#2f5580"
        padding: 3
        colour: white
        items: center
        row:
          - grow: 1
            stack:
              - {text: "{{ name }}", size: 12, weight: bold}
              - {text: "{{ type }}", size: 7.5}
          - {text: "{{ cost }}:coin:", size: 14, weight: bold}
      - {text: "{{ text }}", height: 44, padding: 3, size: 11, min_size: 6}
      - padding: 3
        justify: between
        size: 14
        weight: bold
        row:
          - {text: ":sword: {{ attack }}"}
          - {text: ":heart: {{ health }}"}
