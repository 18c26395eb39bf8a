# Pictures for documents that are made from blank, by document type.
color: "#27496d"
icons:
  adventuraHero: swordwoman
  adventuraNpc: orc-head
  adventuraCompanion: paw-print
  adventuraParty: three-friends
  adventuraEncounter: minions
  adventuraWeapon: broadsword
  adventuraPower: magic-palm
  adventuraGear: swap-bag
  adventuraAction: juggler
  # What a token shows of its Health, its stance and its move.
  adventura-dead: death-skull
  adventura-down: dead-head
  adventura-failing: broken-heart
  adventura-completeDefense: shield-reflect
  adventura-defenseStance: sword-altar
  adventura-charge: mounted-knight
  adventura-readying: sands-of-time
  adventura-feint: duality-mask
  adventura-unaware: blindfold
  adventura-move: footprint
