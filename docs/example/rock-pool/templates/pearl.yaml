background: "{{ 'gold' if name > 1 else 'turquoise' }}"
elements:
  - {image: pearl.svg, inset: 2}
  - {text: "{{ name }}", inset: 5, align: center, valign: middle, font: heading, size: 20}
