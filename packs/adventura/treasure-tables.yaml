label: Treasure Tables
kind: treasureTable
color: "#2f4a6b"
hidden: true
entries:
  - name: Pockets
    icon: swap-bag
    description: What one foe carries, or what a quick search turns up.
    rows:
      - { coin: Coins, number: 1d6, weight: 3 }
      - { coin: Coins, number: 2d6, weight: 2 }
      - { item: Throwing Knives }
      - { item: Flash Powder }
      - { item: Fire Flask }
      - { item: Acid Vial }
      - { item: Healing Potion }
  - name: A chest
    icon: locked-chest
    description: What a band of foes has put by, or the reward for an evening's work. Roll twice.
    rows:
      - { coin: Coins, number: 4d10, weight: 3 }
      - { coin: Coins, number: 2d6 * 10 }
      - { item: Greater Healing Potion }
      - { item: Ironbark Tonic }
      - { item: Quicksilver Draught }
      - { item: Lionheart Cordial }
      - { item: Wisp Lantern }
      - { item: Hareskin Boots }
      - { item: Wand of Sparks }
      - { item: Serpent Signet }
  - name: A hoard
    icon: open-treasure-chest
    description: What lies at the end of a long adventure. Roll three times.
    rows:
      - { coin: Coins, number: 4d6 * 10, weight: 3 }
      - { coin: Coins, number: 1d6 * 100 }
      - { item: Rimefang Axe }
      - { item: Stormstring Bow }
      - { item: Dawnbreaker Mace }
      - { item: Drakescale Coat }
      - { item: Sunburst Shield }
      - { item: Cloak of Mist }
      - { item: Adept's Circlet }
      - { item: Ring of Slow Mending }
