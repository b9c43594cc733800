# Drawn in each hex of the map, over its kind's fill.
elements:
  - {icon: "{{ cell.kind.icon }}", inset: 14% 9%}
