# The build makes these creatures from The Dark Woods' bestiary: see docs/bestiary.md.
# An entry corrects one of them, where a rule of thumb fails.
label: Bestiary (adapted from The Dark Woods)
kind: bestiary
color: "#33472b"
hidden: true
notice: A model-written adaptation of a creature from The Dark Woods Role-Playing Game, © 2024 Seth Galbraith, under CC BY 4.0. It is not from Adventura's rulebook.
entries:
  - { name: Animated Armor, figures: { resistance: 1 } }
  - { name: Dryad, figures: { terrainAbilities: { floraFamiliarity: true } } }
  - {
      name: Death Worm,
      figures: { terrainAbilities: { sandSwimming: true }, vision: { normal: false, sonic: true } },
    }
  - { name: "Elemental, Water", figures: { absorption: 1 } }
  - { name: Goat, figures: { terrainAbilities: { nimbleFooting: true } } }
  - { name: Hydra, figures: { retaliationScore: 8 } }
  - { name: Minotaur, figures: { retaliationScore: 6 } }
  - { name: "Slime, Sticky Tar", figures: { absorption: 1 } }
  - { name: Spectre, figures: { speeds: { land: 0, fly: 0, hover: 8 } } }
  - { name: Wolverine, figures: { retaliationScore: 4, morale: 12, terrainAbilities: { frostWalk: true } } }
