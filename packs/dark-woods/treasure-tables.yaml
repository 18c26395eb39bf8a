label: Treasure Tables
kind: treasureTable
color: "#33472b"
hidden: true
entries:
  - name: Pockets
    icon: swap-bag
    description: What one foe carries, or what a quick search turns up.
    rows:
      - { coin: Coins, number: 1d6, weight: 3 }
      - { coin: Coins, number: 2d6, weight: 2 }
      - { item: torch }
      - { item: oil flask }
      - { item: throwing knife }
      - { item: thief's tools }
      - { item: healing potion }
  - name: A chest
    icon: locked-chest
    description: What a band of foes has put by, or the reward for an evening's work. Roll twice.
    rows:
      - { coin: Coins, number: 4d10, weight: 3 }
      - { coin: Coins, number: 2d6 * 10 }
      - { item: lantern }
      - { item: grappling hook }
      - { item: healing potion }
      - { item: brigandine }
      - { item: acid flask }
      - { item: gossamer dust }
      - { item: greek fire }
      - { item: pulverized pixie wings }
  - name: A hoard
    icon: open-treasure-chest
    description: What lies at the end of a long adventure. Roll three times.
    rows:
      - { coin: Coins, number: 4d6 * 10, weight: 3 }
      - { coin: Coins, number: 1d6 * 100 }
      - { item: amulet of protection }
      - { item: shield bracelet }
      - { item: winged boots }
      - { item: cards of fate }
      - { item: elemental gem }
      - { item: crystal ball }
      - { item: seven league boots }
      - { item: rare magic plate }
