# A finished image as the whole card. Any bleed in it lies past the edge, and its border's colour fills see-through corners.
background: "{{ roles.face.ground }}"

elements:
  - id: picture
    if: roles.face.image
    image: "{{ roles.face.image }}"
    x: center
    y: center
    width: "{{ roles.face.width }}"
    height: "{{ roles.face.height }}"
    image_bleed: "{{ roles.face.bleed }}"
    rotate: "{{ roles.face.turn }}"
    fit: "{{ roles.face.fit }}"
    role: essential
  - {id: title, if: not roles.face.image and not roles.headline, text: "{{ roles.face.missing }}", inset: 5, align: center, valign: middle, min_size: 4}
  - {id: stand-in, if: not roles.face.image and roles.headline, use: trading}
