# Over the last page of rules-booklet.pdf, which is on its first sheet.
safe: 0
elements:
  - text: Print two-sided, turning on the **short edge**. Fold the stack in half, and staple the fold.
    x: 4
    right: 4
    y: "{{ 5 if page.width > 110 else 1 }}"
    height: "{{ 4 if page.width > 110 else 3.5 }}"
    size: "{{ 6.5 if page.width > 110 else 5 }}"
    min_size: 3
    colour: "#666666"
    align: center
