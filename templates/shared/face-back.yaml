# A finished image as the whole back. One that lies sideways turns the other way than its front.
extends: face

elements:
  - {id: picture, rotate: "{{ -roles.face.turn }}"}
  - {id: title, if: false}
  - {id: stand-in, if: false}
