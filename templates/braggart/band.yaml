# The player counts of `band`, in the given `size` and `ink`.
elements:
  - text: >-
      {% if not band.max %}{{ band.min }} or more players{% elif band.max == band.min %}{{ band.min }} players{% else %}{{ band.min }}–{{ band.max }} players{% endif %}
    size: "{{ size }}"
    min_size: 5
    colour: "{{ ink }}"
    weight: 700
    leading: 1.05
    align: center
    valign: middle
