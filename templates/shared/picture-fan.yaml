# A fan of real cards. `held` has each card's place in this box.
safe: 0
elements:
  - mirror: false
    group:
      - for: place in held
        card: "{{ place.card }}"
        x: "{{ place.x }}"
        y: "{{ place.y }}"
        width: "{{ place.width }}"
        height: "{{ place.height }}"
        rotate: "{{ place.turn }}"
        shadow: [0, 0.6, 2.4, "#00000066"]
