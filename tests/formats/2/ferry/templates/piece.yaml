background: wheat
elements:
  - {text: "{{ name }}", inset: 3, align: center, valign: middle, size: 12}
