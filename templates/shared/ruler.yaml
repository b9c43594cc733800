# A ruler of 50 mm and one of 2 inches, to show whether the printer has scaled the page.
styles:
  default: {size: 7.5, align: left}

elements:
  - mirror: false
    height: 14
    width: 70
    x: center
    group:
      - {for: n in range(51), shape: line, x: "{{ n }}", width: 0, y: "{{ 7 - (4 if n % 10 == 0 else 3 if n % 5 == 0 else 1.8) }}", bottom: 7, stroke_width: 0.15}
      - {for: n in range(17), shape: line, x: "{{ n * 3.175 }}", width: 0, y: 7, height: "{{ 4 if n % 8 == 0 else 3 if n % 4 == 0 else 1.8 }}", stroke_width: 0.15}
      - {shape: line, y: 7, height: 0, width: 50.8, stroke_width: 0.2}
      - {text: 50 mm, x: 52.5, y: 2.4}
      - {text: 2 inches, x: 52.5, y: 7.6}
