extends: flag
elements:
  - {id: frame, fill: [sea, black]}
  - {if: text, text: "{{ text }}", inset: 6, valign: middle, colour: white}
  - {text: 'Weighs {{ weight }}, and pays {{ values.fare | plural("# coin", "# coins") }}.', inset: 6, valign: bottom, size: 7, colour: white}
