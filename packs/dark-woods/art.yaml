# Pictures for documents that are made from blank, by document type.
color: "#33472b"
icons:
  darkWoodsCharacter: hooded-figure
  darkWoodsCreature: beast-eye
  darkWoodsAbility: crossed-swords
  darkWoodsArmor: armor-vest
  darkWoodsEffect: aura
  darkWoodsParty: three-friends
  darkWoodsEncounter: minions
  darkWoodsTemplate: scroll-unfurled
  darkWoodsForm: transform
  darkWoodsEnvironment: forest
