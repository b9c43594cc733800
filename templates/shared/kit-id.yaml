# The kit's id, for `pnpkit build --since` and `pnpkit diff`.
elements:
  - {role: stamp, text: "Kit **{{ kit }}**", size: 13, align: center, stroke: accent, radius: 2, padding: 2}
