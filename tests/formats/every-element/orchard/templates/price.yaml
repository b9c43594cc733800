- gap: 1
  row:
    - {for: n in range(coins), icon: coin, height: 5}
