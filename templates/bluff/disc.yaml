# A counter for a virtual table, where nothing needs folding.
background: "{{ colour }}"

elements:
  - {shape: circle, inset: 9%, fill: white}
  - {icon: "{{ icon }}", inset: 20%, colour: "{{ colour }}"}
