# The build makes these creatures from The Dark Woods' bestiary: see docs/bestiary.md.
# An entry corrects one of them, where a rule of thumb fails.
label: Bestiary (adapted from The Dark Woods)
kind: bestiary
color: "#33472b"
hidden: true
notice: A model-written adaptation of a creature from The Dark Woods Role-Playing Game, © 2024 Seth Galbraith, under CC BY 4.0. It is not from the Dark Fantasy Core Set.
entries:
  - { name: Animated Armor, figures: { typed: { resistances: { stabbing: 30 } } } }
  - { name: Animated Tree, figures: { typed: { resistances: { stabbing: 50 } } } }
  - { name: Ghoul, figures: { kin: ghoul } }
  - { name: Half Dragon, figures: { typed: { block: 4, freeBlocks: 1, parry: 3, freeParries: 1 } } }
  - { name: Hobgoblin, figures: { kin: hobgoblin, typed: { parry: 3, freeParries: 1 } } }
  - { name: Skeleton, figures: { typed: { resistances: { stabbing: 50 }, saves: { crushing: -2 } } } }
  - { name: "Slime, Sticky Tar", figures: { typed: { resistances: { smashing: 50 } } } }
  - { name: Spectre, figures: { typed: { resistances: { smashing: 20, hacking: 20, stabbing: 20 } } } }
  - { name: Troll, figures: { kin: troll } }
  - { name: Warrior, figures: { kin: human, typed: { block: 5, freeBlocks: 1 } } }
