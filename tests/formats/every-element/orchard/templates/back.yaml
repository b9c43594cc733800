background: leaf
elements:
  - {shape: rect, pattern: dots, fill: leaf, role: decoration}
  - {icon: pip, x: center, y: center, width: 40%, height: 40%, colour: white}
