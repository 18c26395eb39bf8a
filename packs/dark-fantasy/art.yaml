# Pictures for documents that are made from blank, by document type.
color: "#5c2430"
icons:
  darkFantasyCharacter: cowled
  darkFantasyCreature: gargoyle
  darkFantasyParty: three-friends
  darkFantasyEncounter: minions
  darkFantasySpecies: dna2
  darkFantasyClass: graduate-cap
  darkFantasyBackground: village
  darkFantasyTrait: finger-print
  darkFantasyFeature: star-swirl
  darkFantasySkill: book-cover
  darkFantasySuite: bookshelf
  darkFantasyCombo: linked-rings
  darkFantasyStatus: laurels
  darkFantasyTitle: crown
  darkFantasyWeapon: broadsword
  darkFantasyArmour: chain-mail
  darkFantasyGear: knapsack
  # What a token shows of its state.
  dark-fantasy-prone: falling
  dark-fantasy-held: grab
  dark-fantasy-stunned: knocked-out-stars
  dark-fantasy-burning: flame
  dark-fantasy-firstCombat: terror
  dark-fantasy-witness: eyeball
  dark-fantasy-unconscious: sleepy
  dark-fantasy-coma: dead-head
  dark-fantasy-dead: death-skull
  dark-fantasy-defensive: sword-altar
  dark-fantasy-totalDefence: shield-reflect
  dark-fantasy-setAgainstCharge: spears
  dark-fantasy-goingBerserk: angry-eyes
  dark-fantasy-berserk: enrage
  dark-fantasy-calming: meditation
  dark-fantasy-bleeding: bleeding-wound
