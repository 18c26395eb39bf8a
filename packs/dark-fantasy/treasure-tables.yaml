label: Treasure Tables
kind: treasureTable
color: "#5a2a2a"
hidden: true
entries:
  - name: Pockets
    icon: swap-bag
    description: What one foe carries, or what a quick search turns up.
    rows:
      - { coin: Copper, number: 3d6, weight: 3 }
      - { coin: Silver, number: 2d6, weight: 2 }
      - { item: Dagger }
      - { item: Bota }
      - { item: Grave-Water Vial }
      - { item: Berserker's Mead }
      - { item: Healing Draught }
  - name: A chest
    icon: locked-chest
    description: What a band of foes has put by, or the reward for an evening's work. Roll twice.
    rows:
      - { coin: Silver, number: 4d6 * 10, weight: 3 }
      - { coin: Gold, number: 2d6 }
      - { item: Healing Draught }
      - { item: Alchemist's Fire }
      - { item: Quicksilver Tonic }
      - { item: Black Powder Bomb }
      - { item: Troll-Blood Salve }
      - { item: Thunder Arrow }
      - { item: Corpse-Candle Lantern }
      - { item: Rich Outfit }
  - name: A hoard
    icon: open-treasure-chest
    description: What lies at the end of a long adventure. Roll three times.
    rows:
      - { coin: Silver, number: 2d6 * 100, weight: 3 }
      - { coin: Gold, number: 1d6 * 10 }
      - { item: Dwarven Masterblade }
      - { item: Pyre Sword }
      - { item: Winter Pike }
      - { item: Drakehide Jerkin }
      - { item: Ring of Warding }
      - { item: Toadstone Ring }
      - { item: Hanged Man's Coin }
      - { item: Wand of Hoarfrost }
