# Where the rules of thumb would lose what makes a creature itself. This is read for Adventura and Dark Fantasy alike,
# and changes nothing in The Dark Woods. The fields of an ability are in tools/packs/bestiary/description.ts.

kinds:
  animal:
    strike: { name: Kick, icon: hoof }
  construct:
    isMindless: true
    strike: { name: Slam, icon: punch }
    parts: [immune to poison and bleeding]
  dragon:
    armor: 3
    strike: { name: Claws, icon: claws }
  elemental:
    strike: { name: Slam, icon: punch }
    parts: [immune to poison and bleeding]
  fey:
    strike: { name: Blow, icon: punch }
  giant:
    strike: { name: Fist, icon: punch }
  humanoid:
    strike: { name: Cudgel, icon: wood-club, isWeapon: true }
  monster:
    strike: { name: Claws, icon: claws }
  ooze:
    isMindless: true
    strike: { name: Pseudopod, icon: goo-spurt }
    parts: [resists acid]
  plant:
    isMindless: true
    strike: { name: Lash, icon: vine-whip }
    parts: [weak to fire]
  undead:
    strike: { name: Claws, icon: claws }
    parts: [immune to poison, resists necromancy]

# For every creature that has the ability.
abilities:
  absorb: { element: acid, text: Digests flesh on contact. }
  ambush: { text: Springs from hiding. }
  backstab: { onlyAgainst: distracted }
  breath: { afflictions: [petrified], element: poison }
  change into a swarm of bats or rats:
    { text: "Becomes a Bat Swarm or a Rat Swarm, or itself again. Use that creature's sheet meanwhile." }
  chilling wail: { uses: null, recharges: true }
  command minions: { text: Its servants harry the victim as it strikes. }
  counterspell: { text: Unravels a spell as it is cast. }
  cunning tactics: { text: Its followers wrong-foot the victim as it strikes. }
  daze: { element: necromancy, text: A prank of enchantment that leaves the target seeing things. }
  digest: { element: acid }
  don:
    {
      text: "Closes around someone who wears no armor. Each then takes half of the damage that is dealt to the other.",
    }
  dragon breath: { recharges: true }
  drink blood: { element: necromancy }
  fire breath: { recharges: true }
  flail: { text: Its whirling chain draws every eye. }
  flaming swords: { element: fire }
  flanking: { onlyAgainst: distracted }
  gigantic: { text: "Only another giant can disarm it or use its equipment." }
  human and wolf forms:
    { text: "Becomes an Adult or a Wolf, or the hybrid again. Use that creature's sheet meanwhile." }
  hurl boulder: { text: Throws a rock the size of a barrel. }
  hypnotic gaze: { afflictions: [bewitched] }
  interference: { text: Snaps and darts underfoot. }
  large mount: { text: Can carry two riders. }
  locusts: { afflictions: [distracted, harried] }
  maze ambush: { text: Bursts from a side passage. }
  mount: { text: Can carry a rider. }
  passengers: { text: Can carry four people. }
  petrifying gaze: { afflictions: [petrified], element: necromancy, text: Limbs harden under its stare. }
  poison claws: { afflictions: [paralyzed], uses: 2, text: A filthy scratch that locks the victim's limbs. }
  possess: { afflictions: [bewitched, seized], against: will, element: necromancy }
  reap: { element: necromancy }
  regenerates: { manner: regeneration, share: 0.2 }
  regrow heads: { manner: regeneration, share: 0.07 }
  seating: { text: Can carry a rider. }
  snake hair: { text: A dozen small bites. }
  split: { text: "Once hurt, it can divide into two creatures, each with half of what health it had left." }
  spores: { element: poison }
  sting: { text: Flicks a venomous barb. }
  tangling vines: { afflictions: [entangled] }
  touch: { element: cold }
  turn the unholy: { afflictions: [frightened] }
  venom: { text: "A quick, poisonous bite." }
  venomous bite: { text: Its fangs drip poison. }
  venomous spurs: { text: A poisonous jab of the heel. }

creatures:
  Animated Armor: { armor: 3, strike: { name: Gauntlet, icon: mailed-fist } }
  Animated Object Swarm: { strike: { name: Pelting, icon: falling-rocks } }
  Animated Tree: { armor: 2, strike: { name: Bough, icon: tree-branch } }
  Animated Weapon: { strike: { name: Blade, icon: broadsword } }
  Bandit: { armor: 1 }
  Basilisk: { armor: 2, parts: [immune to poison] }
  Bat Swarm: { strike: { name: Tiny Teeth, icon: fangs } }
  Boar: { strike: { name: Tusks, icon: boar-tusks } }
  "Bovine, Draft Bull": { strike: { name: Horns, icon: bull-horns } }
  Chimera: { parts: [resists fire] }
  "Crocodile, Freshwater": { armor: 1 }
  "Crocodile, Saltwater": { armor: 2, ways: [swim] }
  Death Worm:
    {
      armor: 3,
      strike: { name: Crushing Coils, icon: worm-mouth },
      abilities: { bite: { text: Holds a victim in its maw. } },
    }
  Dolphin: { isAquatic: true, strike: { name: Snout, icon: dolphin } }
  "Dragon, Celestial":
    { parts: [immune to lightning, resists cold], abilities: { icy blast: { recharges: true } } }
  "Dragon, Infernal": { parts: [immune to fire] }
  Dryad: { strike: { name: Thorny Hand, icon: thorny-vine }, parts: [weak to fire] }
  Elemental Assassin: { ways: [fly], strike: { name: Unseen Blow, icon: wind-slap } }
  "Elemental, Djinni": { ways: [fly], parts: [resists lightning] }
  "Elemental, Earth": { armor: 2 }
  "Elemental, Efreeti": { parts: [immune to fire, weak to cold, "when hit in melee: 1d4 fire damage"] }
  "Elemental, Water": { parts: [resists fire, weak to lightning] }
  Elk: { strike: { name: Antlers, icon: deer-head } }
  Flying Carpet: { parts: [weak to fire] }
  Gargoyle: { armor: 2, isMindless: false }
  Gnoll: { armor: 1, strike: { name: Spear, icon: spear-hook, isWeapon: true, wound: stabbing } }
  Gorgon: { parts: [immune to poison] }
  Half Dragon: { armor: 2, parts: [resists fire] }
  Hippopotamus: { strike: { name: Jaws, icon: fangs } }
  Hobgoblin: { armor: 2, strike: { name: Battleaxe, icon: battle-axe, isWeapon: true } }
  Hunter: { strike: { name: Knife, icon: bowie-knife, isWeapon: true } }
  Hydra: { parts: [weak to fire], strike: { name: Bite, icon: fangs } }
  Khalkotaur: { armor: 2, parts: [immune to fire], strike: { name: Bronze Hooves, icon: hoof } }
  Kobold: { strike: { name: Knife, icon: bowie-knife, isWeapon: true } }
  Mage: { strike: { name: Staff, icon: wizard-staff, isWeapon: true, force: 0.6 } }
  Minotaur: { strike: { name: Great Axe, icon: battle-axe, isWeapon: true } }
  Mummy: { parts: [weak to fire], strike: { name: Withered Fist, icon: punch } }
  Naga: { armor: 1 }
  Nixie: { strike: { name: Knife, icon: bowie-knife, isWeapon: true } }
  Pegasus: { strike: { name: Hooves, icon: hoof } }
  Reaper: { strike: { name: Scythe, icon: scythe, isWeapon: true, wound: hacking } }
  Rhinoceros: { armor: 2, strike: { name: Horn, icon: rhinoceros-horn } }
  Sage: { strike: { name: Staff, icon: wizard-staff, isWeapon: true } }
  Shambler: { parts: [immune to lightning] }
  "Shark, Great White": { isAquatic: true }
  "Shark, Tiger": { isAquatic: true, ways: [swim] }
  Skeleton:
    {
      isMindless: true,
      parts: [immune to bleeding],
      strike: { name: Rusty Sword, icon: rusty-sword, isWeapon: true },
    }
  "Slime, Slippery Oil": { parts: [weak to fire] }
  Spectre:
    {
      parts: [immune to bleeding, resists cold],
      strike: { name: Grave Chill, icon: ghost, element: necromancy },
    }
  Troll: { parts: [weak to fire and acid], strike: { name: Claws, icon: claws } }
  Unicorn: { parts: [immune to poison], strike: { name: Hooves, icon: hoof } }
  Vampire: { parts: [weak to fire] }
  Vampire Mage: { parts: [weak to fire] }
  Warrior: { armor: 2 }
  Wasp Swarm: { strike: { name: Stingers, icon: wasp-sting, element: poison } }
  "Whale, Orca": { isAquatic: true, ways: [swim] }
  "Whale, Sperm": { isAquatic: true, ways: [swim] }
  Zombie: { isMindless: true, strike: { name: Rotting Fist, icon: punch } }
