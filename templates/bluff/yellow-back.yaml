background: yellow

elements:
  - {icon: whistle, x: center, y: center, width: 24, height: 24}
