# Each `weapon` says only how it differs from a blank one: melee, iron, and the defender's choice of Defense.
folder: Weapons
color: "#4a5057"
entries:
  - name: Longsword
    icon: broadsword
    description: A plain steel blade. As with any Basic Attack, the defender picks Dodge or Toughness.
    weapon: { damage: 1d10 + STR, material: steel }
  - name: Quarterstaff
    icon: bo
    description: A length of ash that keeps enemies at a distance, for +1 Dodge while it is equipped.
    weapon: { damage: 1d8 + STR, material: wood, bonuses: [{ stat: dodge, value: 1 }] }
  - name: Stone Maul
    icon: flat-hammer
    description: Clumsy to swing, but a hit drives its target back a square.
    weapon:
      damage: 2d6 + STR
      attackBonus: -1
      material: stone
      effects: [{ key: knockback, rounds: 1 }]
  - name: Shortbow
    icon: pocket-bow
    description: A hunter's bow. Targets past its listed range have Cover.
    weapon: { range: ranged, distance: 12, damage: 1d8 + DEX, material: wood }
  - name: Throwing Knives
    icon: thrown-daggers
    description: Light iron blades that deal flat Damage, so a Critical Hit adds the thrower's CL.
    weapon: { range: ranged, distance: 4, attackBonus: 1, damage: "6" }
  - name: Claws
    icon: claw-slashes
    description: A natural weapon. It cannot be Disarmed or Sundered, and its Damage counts in a Grapple.
    weapon: { damage: 2d4 + STR, material: "" }
