# What each hex does. Both the map and the rules show it.
elements:
  - columns: 5
    gap: 1
    grid:
      - for: code in ['.', 'F', 'S', 'C', 'P']
        let: {kind: "{{ boards.sea.kinds[code] }}"}
        items: center
        align: center
        gap: 0.5
        stack:
          - {icon: "{{ kind.icon }}", width: 15, height: 15, padding: 1.5, radius: 7.5, fill: "{{ kind.fill }}"}
          - {text: "{{ kind.name }}", font: heading, size: 11}
          - {if: "code in ['.', 'F']", text: "{{ kind.cost | plural('# wingbeat', '# wingbeats') }}", size: 8}
          - {if: code == 'S', text: "Land for {{ values.catch }} fish", size: 8}
          - {if: code == 'C', text: No way through, size: 8}
          - {if: code == 'P', text: Land for letters, size: 8}
